import { expect, test } from "vitest";

const sources = import.meta.glob<string>(["/src/**/*.{ts,tsx}", "!**/*.test.*"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** A change of the history whose last argument is an address, or a change of `location`. */
const WRITES_AN_ADDRESS = /State"?\]?\(.*"", |location(\.(href|search|pathname))? = |location\.(assign|replace)\(/;

test("only the router writes an address, since only it knows the static site's form", () => {
  const writers = Object.keys(sources).filter((path) => WRITES_AN_ADDRESS.test(sources[path] ?? ""));
  expect(writers).toEqual(["/src/kit/router.ts"]);
});
