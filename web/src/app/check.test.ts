import { transformWithEsbuild } from "vite";
import { expect, test } from "vitest";
import source from "../../public/check.js?raw";

test("the check on the browser has no syntax that an old one could not read", async () => {
  const written = async (target: string) => (await transformWithEsbuild(source, "check.js", { target })).code;
  expect(await written("es5")).toBe(await written("esnext"));
});
