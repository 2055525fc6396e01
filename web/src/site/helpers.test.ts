import { expect, test } from "vitest";
import { helperCount } from "./helpers";

test("a device keeps a core for the first worker, and a small one has no helper", () => {
  const counts = [1, 2, 3, 8].map((hardwareConcurrency) => helperCount({ hardwareConcurrency }));
  expect(counts).toEqual([0, 1, 2, 2]);
  expect(helperCount({ hardwareConcurrency: 8, deviceMemory: 2 })).toBe(0);
});
