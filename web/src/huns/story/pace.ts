// How long the table rests on things, at the normal speed. `benchmarks/huns_pace.py` adds them up.
import type { Preview, View } from "../../generated/huns";
import { type PublicEvent, seatOf } from "./story";

/** On an event of one of this device's seats, then on someone else's. */
const PAUSES_MS: Partial<Record<PublicEvent["type"], [number, number]>> = {
  round: [250, 250],
  die: [0, 400],
  cubes: [0, 70],
  dispatch: [250, 450],
  wagon_taken: [0, 150],
  keep: [0, 750],
  curse: [0, 300],
  accept: [0, 400],
  flee: [0, 400],
  raid: [0, 550],
  use: [0, 400],
  die_turned: [300, 450],
  swap: [0, 450],
  stash: [0, 400],
  lifted: [300, 450],
  readied: [300, 450],
  discarded: [0, 450],
  filled: [0, 300],
  effect: [200, 300],
  skipped: [300, 200],
};
const LONE_CARD_MS = 1000;

export function pauseOn(event: PublicEvent, seats: number[]): number {
  const own = seats.includes(seatOf(event) ?? -1);
  // A card that was drawn alone is played unasked, so this is its player's first sight of it.
  if (own && event.type === "keep" && event.returned === 0 && event.placed) return LONE_CARD_MS;
  return PAUSES_MS[event.type]?.[own ? 0 : 1] ?? 0;
}

/** Whether the turn has nothing left in it: nothing to take back, and no move worth making but to end it. */
export function isSpent({ previews, can_undo }: Pick<View, "previews" | "can_undo">): boolean {
  const isIdle = ({ action, wasted, sets_off, points }: Preview) =>
    action === "end" || (wasted && !sets_off && !points);
  return !can_undo && previews.some(({ action }) => action === "end") && previews.every(isIdle);
}
