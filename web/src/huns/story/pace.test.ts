import { expect, test } from "vitest";
import type { Preview } from "../../generated/huns";
import { isSpent } from "./pace";

const end = { action: "end" };
const wasted = { action: "raid mint", wasted: true };

test.each<[string, Preview[], boolean, boolean]>([
  ["only End turn is left", [end], false, true],
  ["a move can be undone", [end], true, false],
  ["a raid would be wasted", [end, wasted], false, true],
  ["a raid would be wasted, and a move can be undone", [end, wasted], true, false],
  ["a raid would act", [end, { action: "raid mint" }], false, false],
  ["a wasted raid would set off a card", [end, { ...wasted, sets_off: ["archer"] }], false, false],
  ["it is someone else's turn", [], false, false],
])("whether a turn is spent when %s", (_, previews, can_undo, spent) => {
  expect(isSpent({ previews, can_undo })).toBe(spent);
});
