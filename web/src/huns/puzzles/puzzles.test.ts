import { beforeEach, expect, test } from "vitest";
import type { Line, Mistake } from "../../generated/huns";
import { newStorage } from "../../kit/storage.fake";
import { daysBefore } from "../../play/progress/days";
import {
  dueMistakes,
  keepMistakes,
  LARGEST,
  lineOf,
  MOST_WAITING,
  noteTry,
  ownMistakes,
  type Waiting,
} from "../coach/mistakes";
import { dailyPuzzle, nextAfter, noteShown, noteSolved, numbersOf, PUZZLES, puzzleProgress } from "./progress";

const DAY = "2027-01-01";
const after = (days: number) => daysBefore(DAY, -days);
const actions = Array.from({ length: 60 }, (_, at) => ({ moves: [`move ${at}`] }));
const GAME: Line = { players: 2, lead: 0, pack: { name: "Ours" }, bots: [null, "easy"], actions };
const at = (step: number) => ({ step, played: { action: "end" }, better: { action: "flee" }, cost: 2 }) as Mistake;
const first = () => ownMistakes.value.waiting[0] as Waiting;

beforeEach(() => void newStorage());

test("every puzzle has its day before one comes twice", () => {
  const numbers = Array.from({ length: PUZZLES }, (_, days) => dailyPuzzle(after(days)));
  expect(numbers.sort((a, b) => a - b)).toEqual([1, 2, 3].flatMap(numbersOf));
});

test("the next puzzle is a new one, then one that was shown, then a harder one", () => {
  noteShown(2);
  expect(nextAfter(1)).toBe(3);
  for (const number of numbersOf(1)) if (number !== 2) noteSolved(number, DAY);
  expect([nextAfter(120), nextAfter(2)]).toEqual([2, 121]);
});

test("two devices' puzzles add up", () => {
  noteSolved(dailyPuzzle(DAY), DAY);
  puzzleProgress.add({ solved: [dailyPuzzle(after(1))], shown: [7], days: [after(1)] });
  expect(puzzleProgress.value).toMatchObject({ solved: { length: 2 }, shown: [7], days: [DAY, after(1)] });
});

test("a mistake comes back ever later, with its game, until it is learned", () => {
  keepMistakes(GAME, [at(5)], DAY);
  expect([dueMistakes(DAY).length, dueMistakes(after(1)).length]).toEqual([0, 1]);
  expect(lineOf(first())).toEqual({ ...GAME, actions: actions.slice(0, 4) });
  const dues = [true, false, true, true].map((isRight) => {
    noteTry(first(), isRight, first().due);
    return first().due;
  });
  expect(dues).toEqual([4, 5, 8, 15].map(after));
  noteTry(first(), true, after(15));
  keepMistakes(GAME, [at(5)], after(15));
  expect(ownMistakes.value).toMatchObject({ waiting: [], packs: [], learned: { length: 1 } });
});

test("mistakes merge in either order, and the later try stands", () => {
  keepMistakes(GAME, [at(5), at(6)], DAY);
  noteTry(first(), true, after(1));
  const ours = ownMistakes.value;
  newStorage();
  keepMistakes(GAME, [at(5), at(6)], DAY);
  keepMistakes({ ...GAME, pack: { name: "Theirs" } }, [at(7)], DAY);
  const theirs = ownMistakes.value;
  ownMistakes.add(ours);
  const merged = ownMistakes.value;
  ownMistakes.set(ours);
  ownMistakes.add(theirs);
  expect(ownMistakes.value).toEqual(merged);
  expect([merged.waiting.map(({ run }) => run), merged.packs.length]).toEqual([[0, 0, 1], 2]);
});

test("what a device keeps is bounded", () => {
  keepMistakes({ ...GAME, pack: { name: "x".repeat(LARGEST) } }, [at(5)], DAY);
  expect(ownMistakes.value.waiting).toEqual([]);
  keepMistakes(
    GAME,
    actions.map((_, step) => at(step + 2)),
    DAY,
  );
  expect([ownMistakes.value.waiting.length, ownMistakes.value.packs.length]).toEqual([MOST_WAITING, 1]);
});
