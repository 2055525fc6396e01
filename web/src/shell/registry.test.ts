import { expect, test } from "vitest";
import { GAMES } from "./games";

const sources = import.meta.glob<string>(["/index.html", "/src/**", "!/src/generated/**"], {
  query: "?raw",
  import: "default",
  eager: true,
});

// An import names its folder, so this also keeps the shell and the other games from importing a game.
test.each(Object.entries(GAMES))("only the registry names %s outside its folder", (name, { title }) => {
  const names = [name, title.replace(/\W+$/, "").toLowerCase()];
  const naming = Object.entries(sources)
    .filter(([path]) => !path.startsWith(`/src/${name}/`))
    .filter(([path, text]) => names.some((each) => `${path} ${text}`.toLowerCase().includes(each)))
    .map(([path]) => path);
  expect(naming).toEqual(["/src/shell/registry.ts"]);
});

test("every folder but the shell and the static site is a registered game", () => {
  const folders = Object.keys(sources).flatMap((path) => path.match(/^\/src\/(.+?)\//)?.[1] ?? []);
  expect(new Set(folders)).toEqual(new Set(["shell", "site", ...Object.keys(GAMES)]));
});
