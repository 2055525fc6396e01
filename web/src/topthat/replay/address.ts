export function replayAddress(table: string): string {
  return `topthat/replay?table=${encodeURIComponent(table)}`;
}
