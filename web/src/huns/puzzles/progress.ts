// Which puzzles a player has met. It only grows, so two devices' progress merges in any order.
import * as v from "valibot";
import { stored, union } from "../../kit/stored";
import { Day } from "../../play/progress/days";

/** As in the book, where the numbers go from 1 and the easiest come first. */
export const GRADES = [1, 2, 3] as const;
export const IN_A_GRADE = 120;
export const PUZZLES = GRADES.length * IN_A_GRADE;

export const gradeOf = (number: number) => Math.ceil(number / IN_A_GRADE);

/** The stride shares no factor with `PUZZLES`, so none comes twice before all have come. */
export const dailyPuzzle = (day: string) => 1 + (((Date.parse(day) / 86_400_000) * 133) % PUZZLES);

const Numbers = v.array(v.pipe(v.number(), v.safeInteger(), v.minValue(1)));
const rising = (ours: number[], theirs: number[]) => union(ours, theirs).sort((a, b) => a - b);

const NONE = { solved: [], shown: [], days: [] };

export const puzzleProgress = stored(
  "huns.puzzles",
  v.object({ solved: Numbers, shown: Numbers, /** On which the daily one was solved. */ days: v.array(Day) }),
  NONE,
  {
    merge: (ours, theirs) => ({
      solved: rising(ours.solved, theirs.solved),
      shown: rising(ours.shown, theirs.shown),
      days: union(ours.days, theirs.days).sort(),
    }),
  },
);

export function noteSolved(number: number, day: string): void {
  puzzleProgress.add({ ...NONE, solved: [number], days: number === dailyPuzzle(day) ? [day] : [] });
}

export const noteShown = (number: number) => puzzleProgress.add({ ...NONE, shown: [number] });

export const numbersOf = (grade: number) =>
  Array.from({ length: IN_A_GRADE }, (_, at) => (grade - 1) * IN_A_GRADE + at + 1);

/** The first of a grade that is new; else one whose answer was shown; else none. */
export function nextOf(grade: number, except?: number): number | undefined {
  const { solved, shown } = puzzleProgress.value;
  const open = numbersOf(grade).filter((number) => number !== except && !solved.includes(number));
  return open.find((number) => !shown.includes(number)) ?? open.find((number) => number > (except ?? 0)) ?? open[0];
}

/** In the same grade while it lasts, then in the harder ones, then in the easier. */
export function nextAfter(number: number): number | undefined {
  return GRADES.map((step) => nextOf(1 + ((gradeOf(number) + step - 2) % GRADES.length), number)).find(Boolean);
}
