/** The progress of whoever is playing now. */

import { union } from "../../kit/stored";
import { NONE, type Progress } from "./earned";
import { credit, hinted, hintKey, playing } from "./players/roster";

export const progress = {
  get value(): Progress {
    return playing().progress;
  },
};

export const addProgress = (gain: Partial<Progress>) => credit(playing().id, { progress: { ...NONE, ...gain } });

/** Whether the tutorial was finished or skipped. */
export const tutored = {
  get value(): boolean {
    return playing().tutored;
  },
  set: (isDone: true) => credit(playing().id, { tutored: isDone }),
};

export const noteHint = (puzzle: string) => hinted.set(union(hinted.value, [hintKey(playing().id, puzzle)]));

/** What solving it now adds. The next try starts afresh. */
export function solving(puzzle: string): Partial<Progress> {
  const key = hintKey(playing().id, puzzle);
  const wasHinted = hinted.value.includes(key);
  hinted.set(hinted.value.filter((each) => each !== key));
  return wasHinted ? { solved: [puzzle] } : { unaided: [puzzle] };
}
