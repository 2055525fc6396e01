import { expect, test } from "vitest";
import { afterLastTurn, type PublicEvent } from "./story";

const storyOf = (text: string) =>
  text.split(", ").map((each) => {
    const [type, seat] = each.split(" ");
    return { type, seat: Number(seat) } as PublicEvent;
  });

test.each([
  ["nothing while the game is set up", "start, cubes 1", 2],
  ["from the first round for one who has not played", "start, round, turn 1, die 1, turn 0", 1],
  ["from the end of their turn", "start, round, turn 0, die 0, cubes 0, turn 1, die 1, accept 0", 5],
  ["nothing in the middle of their turn", "start, round, turn 1, die 1, turn 0, die 0", 6],
  ["their stand-in's turns too", "start, round, die 0, turn 1, die 1, turn 0, timed_out 0, die 0, turn 1, back 0", 3],
])("a returning player is shown %s", (_, story, place) => {
  expect(afterLastTurn(storyOf(story), [0])).toBe(place);
});
