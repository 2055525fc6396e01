/** A finished table's replay. Steps count as in its record: step 1 is the deal. */
export function replayAddress(table: string, step = 1): string {
  return `huns/replay?table=${encodeURIComponent(table)}${step > 1 ? `&step=${step}` : ""}`;
}
