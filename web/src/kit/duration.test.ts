import { expect, test } from "vitest";
import { ago, clockFace, spokenDuration } from "./duration";

test("a timer's length is said in its own unit", () => {
  expect([90, 120, 86_400].map((seconds) => spokenDuration(seconds, "en"))).toEqual([
    "90 seconds",
    "2 minutes",
    "1 day",
  ]);
});

test("a device whose clock is behind sees no game played in the future", () => {
  expect([-500, 59, 330, 90_000].map((seconds) => ago(seconds, "en"))).toEqual([
    "now",
    "now",
    "5 minutes ago",
    "yesterday",
  ]);
});

test("the clock face", () => {
  expect([0, 7, 3599, 86_399].map(clockFace)).toEqual(["0:00", "0:07", "59:59", "23 h"]);
});
