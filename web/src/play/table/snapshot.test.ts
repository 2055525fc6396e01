import { expect, test } from "vitest";
import type { State } from "../../generated/tables";
import { accumulate } from "./snapshot";

function state(fresh: boolean, versions: number[], material: State["material"] = null): State {
  return {
    fresh,
    material,
    log: versions.map((version) => ({ version, events: [], notice: null })),
  } as unknown as State;
}

test("later states add to the log and keep the material", () => {
  const lobby = state(true, [1]);
  const started = accumulate(lobby, state(false, [2], { cards: 60 }));
  expect(accumulate(started, state(false, [3, 4]))).toEqual(state(false, [1, 2, 3, 4], { cards: 60 }));
});

test("a fresh state replaces the log, so a reconnection repeats nothing", () => {
  expect(accumulate(state(true, [1, 2]), state(true, [1, 2, 3]))).toEqual(state(true, [1, 2, 3]));
});
