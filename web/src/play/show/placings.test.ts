import { expect, test } from "vitest";
import type { Someone } from "../names";
import { placingsOf } from "./placings";

const seat = (name: string, score: number, how = "") => ({
  who: { name } as Someone,
  score,
  won: how === "won",
  resigned: how === "resigned",
});
const places = (...seats: ReturnType<typeof seat>[]) =>
  placingsOf(seats, String).map(({ who, place }) => who.name + place);

test("ties share a place, and whoever resigned is last", () => {
  const seats = [seat("a", 9, "resigned"), seat("b", 2), seat("c", 5, "won"), seat("d", 2), seat("e", 1)];
  expect(places(...seats)).toEqual(["c1", "b2", "d2", "e4", "a5"]);
});

test("the game's own tie-break stands", () => {
  expect(places(seat("a", 5), seat("b", 5, "won"))).toEqual(["b1", "a2"]);
  expect(places(seat("a", 5, "won"), seat("b", 5, "won"), seat("c", 4))).toEqual(["a1", "b1", "c3"]);
});
