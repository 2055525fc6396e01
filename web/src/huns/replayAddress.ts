/** A finished table's replay. Steps count as in its record: step 1 is the deal. `coached` adds remarks. */
export function replayAddress(table: string, step = 1, coached = false): string {
  return `huns/replay?table=${encodeURIComponent(table)}${step > 1 ? `&step=${step}` : ""}${coached ? "&coach" : ""}`;
}

/** The same, opened on the puzzles that are made of one seat's mistakes. */
export const puzzlesAddress = (table: string, seat: number) => `${replayAddress(table, 1, true)}&puzzles=${seat}`;
