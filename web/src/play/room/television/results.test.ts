import { expect, test } from "vitest";
import type { PastGame } from "../../../generated/rooms";
import { stillNews } from "./results";

const game = (table: string, voided = false) =>
  ({ table, voided, seats: [...table].map((member) => ({ member })) }) as PastGame;
const told = (games: PastGame[], playing = "") => stillNews(games, [...playing]).map(({ table }) => table);

test("the first table to finish is told while the other plays, and beside it afterwards", () => {
  expect(told([game("ab"), game("abcd")], "cd")).toEqual(["ab"]);
  expect(told([game("cd"), game("ab"), game("abcd")])).toEqual(["ab", "cd"]);
});

test("a game is told no more once its people play again, or if it does not count", () => {
  expect(told([game("cd"), game("ab")], "ab")).toEqual(["cd"]);
  expect(told([game("ab", true), game("ba")])).toEqual(["ba"]);
});
