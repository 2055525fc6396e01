/** What a player has done alone. It only grows, so two devices' progress merges in any order. */

import * as v from "valibot";
import type { Stars } from "../../generated/topthat";
import { union } from "../../kit/stored";
import { Day } from "../../play/progress/days";
import { isCard } from "../pieces";

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

const EMPTY = "empty:";

/** The same drawing is another puzzle when its stars mean empty. */
export const puzzleKey = (card: string, stars: Stars) =>
  stars === "empty" && card.includes("*") ? EMPTY + card : card;

const PuzzleKey = v.pipe(
  v.string(),
  v.check((key) => isCard(key.replace(new RegExp(`^${EMPTY}`), ""))),
);

const Run = v.object({ level: v.picklist(LEVELS), ms: v.pipe(v.number(), v.safeInteger(), v.minValue(1)), day: Day });
export type Run = v.InferOutput<typeof Run>;

export const Progress = v.object({
  solved: v.array(PuzzleKey),
  /** Those of them that were solved without a hint. */
  unaided: v.array(PuzzleKey),
  /** The days whose puzzle was solved. */
  days: v.array(Day),
  /** Quickest first. */
  runs: v.array(Run),
});
export type Progress = v.InferOutput<typeof Progress>;

export const runKey = ({ level, ms, day }: Run) => `${level} ${ms} ${day}`;

export function merged(ours: Progress, theirs: Progress): Progress {
  return {
    solved: union(ours.solved, [...theirs.solved, ...theirs.unaided]).sort(),
    unaided: union(ours.unaided, theirs.unaided).sort(),
    days: union(ours.days, theirs.days).sort(),
    runs: union(ours.runs, theirs.runs, runKey).sort((a, b) => a.ms - b.ms || runKey(a).localeCompare(runKey(b))),
  };
}

export const NONE: Progress = { solved: [], unaided: [], days: [], runs: [] };
