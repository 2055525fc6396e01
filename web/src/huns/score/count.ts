import { useEffect, useState } from "preact/hooks";
import type { Outcome, ScoreLine } from "../../generated/huns";
import { vibrate } from "../../kit/sound";
import { useReducedMotion } from "../media";
import { useSlowness } from "../Settings";
import { play } from "../story/sounds";

const LINE_MS = 750;

/** Losses come early and treasures last, since they are the hardest to foresee. */
const ORDER: ScoreLine["kind"][] = [
  "wagons",
  "symbols",
  "unfilled",
  "fled",
  "raids",
  "mercenaries",
  "cards",
  "treasures",
];

export interface Count {
  /** The lines on which someone has points. */
  kinds: ScoreLine["kind"][];
  /** How many of them are in the totals. */
  counted: number;
  isDone: boolean;
  skip(): void;
}

/** Adds up the final scores a line at a time. A game that was given up is not counted out. */
export function useCount({ scores, ending, winners }: Outcome): Count {
  const lines = scores.flatMap((score) => score.lines);
  const kinds = ORDER.filter((kind) => lines.some((line) => line.kind === kind && line.points));
  const [step, setStep] = useState(0);
  const [slowness, isStill] = [useSlowness(), useReducedMotion()];
  const isDone = isStill || slowness === 0 || ending.reason === "resigned" || step > kinds.length;
  useEffect(() => {
    if (isDone) return;
    if (step) play("coins");
    const timer = setTimeout(() => setStep(step + 1), (step ? LINE_MS : LINE_MS / 2) * slowness);
    return () => clearTimeout(timer);
  }, [step, isDone]);
  useEffect(() => {
    if (!isDone || !winners.length || ending.reason === "resigned") return;
    play("victory");
    vibrate([20, 150, 20, 150, 60]);
  }, [isDone]);
  return { kinds, counted: isDone ? kinds.length : step, isDone, skip: () => setStep(kinds.length + 1) };
}
