import { expect, test } from "vitest";
import { distinctNames } from "./names";

test("a file's name is safe and unlike the others", () => {
  const texts = ["../../Épée: <b>", "Yurt", "YURT", "yurt 2", "CON", "?!", "", "x".repeat(400)];
  const names = ["épée-b", "yurt", "yurt-2", "yurt-2-2", "con-2", "card", "card-2", "x".repeat(60)];
  expect(distinctNames(texts)).toEqual(names);
});
