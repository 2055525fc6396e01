import { expect, test } from "vitest";
import { filled, kept, moved } from "./arrangement";

test("people push bots out, and a table of bots alone goes", () => {
  const tables = [
    ["a", "b", "bot:easy", "bot:hard"],
    ["c", "bot:easy"],
  ];
  expect(moved(tables, ["c"], 0, 4)).toEqual([["a", "b", "c", "bot:easy"]]);
  expect(filled(moved(tables, ["a"], 2, 4), 2).at(-1)).toEqual(["a", "bot:normal"]);
});

test("an arrangement follows those who come and go", () => {
  const tables = [
    ["a", "b", "c"],
    ["d", "e", "bot:easy"],
  ];
  expect(kept(tables, [["a"], ["b"], ["c"], ["d"], ["f", "g"]], 4)).toEqual([
    ["a", "b", "c"],
    ["d", "f", "g", "bot:easy"],
  ]);
  expect(kept([["a", "b", "c"]], [["a"], ["b"], ["c"], ["f", "g"]], 4)).toEqual([
    ["a", "b", "c"],
    ["f", "g"],
  ]);
  expect(kept([], [["a"]], 4)).toEqual([["a"]]);
});
