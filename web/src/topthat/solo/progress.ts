/** What a player has done alone. It only grows, so two devices' progress merges in any order. */

import type { Stars } from "../../generated/topthat";
import { isDay } from "../../shell/progress/days";
import { isCard } from "../pieces";

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export interface Run {
  level: Level;
  ms: number;
  day: string;
}

export interface Progress {
  /** Each a `puzzleKey`. */
  solved: string[];
  /** Those of them that were solved without a hint. */
  unaided: string[];
  /** The days whose puzzle was solved. */
  days: string[];
  /** The best of each level, quickest first. */
  runs: Run[];
}

const BESTS_KEPT = 5;
const EMPTY = "empty:";

/** The same drawing is another puzzle when its stars mean empty. */
export const puzzleKey = (card: string, stars: Stars) =>
  stars === "empty" && card.includes("*") ? EMPTY + card : card;

const isPuzzle = (value: unknown) => typeof value === "string" && isCard(value.replace(new RegExp(`^${EMPTY}`), ""));

function isRun(value: unknown): boolean {
  const { level, ms, day } = Object(value);
  return LEVELS.includes(level) && Number.isSafeInteger(ms) && ms > 0 && isDay(day);
}

/** What each list may hold. */
export const CHECKS: Record<keyof Progress, (entry: unknown) => boolean> = {
  solved: isPuzzle,
  unaided: isPuzzle,
  days: isDay,
  runs: isRun,
};

/** Whatever is sound in a value that may be anything. */
export function salvage(value: unknown): Progress {
  const sound = (list: keyof Progress) => {
    const entries = Object(value)[list];
    return Array.isArray(entries) ? entries.filter(CHECKS[list]) : [];
  };
  return { solved: sound("solved"), unaided: sound("unaided"), days: sound("days"), runs: sound("runs") };
}

export function runKey({ level, ms, day }: Run): string {
  return `${level} ${ms} ${day}`;
}

export function merged(ours: Progress, theirs: Partial<Progress>): Progress {
  const union = (...lists: (string[] | undefined)[]) => [...new Set(lists.flatMap((list) => list ?? []))].sort();
  const distinct = new Map([...ours.runs, ...(theirs.runs ?? [])].map((run) => [runKey(run), run]));
  const runs = Array.from(distinct.values(), ({ level, ms, day }) => ({ level, ms, day }));
  runs.sort((a, b) => a.ms - b.ms || a.day.localeCompare(b.day));
  return {
    solved: union(ours.solved, theirs.solved, theirs.unaided),
    unaided: union(ours.unaided, theirs.unaided),
    days: union(ours.days, theirs.days),
    runs: LEVELS.flatMap((level) => runs.filter((run) => run.level === level).slice(0, BESTS_KEPT)),
  };
}
