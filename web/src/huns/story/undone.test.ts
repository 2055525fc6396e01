import { expect, test } from "vitest";
import type { Board } from "../../generated/huns";
import { type PublicEvent, undone } from "./story";

const deed: PublicEvent = { type: "raid", seat: 0, card: "forge" };
const undo = (events: number): PublicEvent => ({ type: "undo", seat: 0, events, board: {} as Board });
const places = (story: PublicEvent[]) => [...undone(story)].sort();

test("undos in a row reach further and further back, and only the latest is still told", () => {
  expect(places([deed, deed, deed, deed, undo(1), undo(2)])).toEqual([1, 2, 3, 4]);
});

test("news of a seat is not part of the move that it interrupts", () => {
  expect(places([deed, deed, { type: "back", seat: 1 }, undo(1), deed])).toEqual([1, 3]);
});
