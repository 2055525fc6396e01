import { expect, test } from "vitest";
import { bestTurn, gainsOf } from "./gains";
import { soundOf } from "./sounds";
import type { PublicEvent } from "./story";

const round = (number: number) => ({ type: "round", round: number, first: 0 }) as PublicEvent;
const turn = (seat: number) => ({ type: "turn", seat }) as PublicEvent;
const score = (seat: number, total: number) => ({ type: "score", seat, score: { total } }) as PublicEvent;

test("points that were taken back are not counted", () => {
  const story: PublicEvent[] = [round(1), score(0, 9), { type: "undo", seat: 0, events: 1 }, score(0, 3), score(0, 2)];
  expect([...gainsOf(story)]).toEqual([
    [3, 3],
    [4, -1],
  ]);
  expect(bestTurn(story, [])?.points).toBe(2);
});

test("the best turn counts only its own player's points, and a winner's breaks a tie", () => {
  const story = [round(1), score(0, 4), score(1, 7), round(2), turn(1), score(1, 11)];
  expect(bestTurn(story, [0])).toMatchObject({ round: 1, seat: 0, points: 4 });
  expect(bestTurn(story, [1])).toMatchObject({ round: 2, seat: 1, points: 4 });
  expect(bestTurn([round(1), score(0, -2)], [1])).toBeUndefined();
});

test("many events at once make one sound, the weightiest", () => {
  const events = [round(1), { type: "cubes" }, { type: "dispatch" }, { type: "die" }] as PublicEvent[];
  expect(soundOf(events)).toBe("wagon");
  expect(soundOf([turn(1)])).toBeUndefined();
});
