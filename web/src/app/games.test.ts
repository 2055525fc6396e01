import "./games";
import { expect, test } from "vitest";
import { GAMES } from "../play/games";

const sources = import.meta.glob<string>(["/index.html", "/src/**", "!/src/generated/**"], {
  query: "?raw",
  import: "default",
  eager: true,
});

test.each(Object.entries(GAMES))("only the list of games names %s outside its folder", (name, { title }) => {
  const names = [name, title.replace(/\W+$/, "").toLowerCase()];
  const naming = Object.entries(sources)
    .filter(([path]) => !path.startsWith(`/src/${name}/`))
    .filter(([path, text]) => names.some((each) => `${path} ${text}`.toLowerCase().includes(each)))
    .map(([path]) => path);
  expect(naming).toEqual(["/src/app/games.ts"]);
});

test("every folder but the layers and the static site is in the list of games", () => {
  const folders = Object.keys(sources).flatMap((path) => path.match(/^\/src\/(.+?)\//)?.[1] ?? []);
  expect(new Set(folders)).toEqual(new Set(["kit", "link", "play", "app", "site", ...Object.keys(GAMES)]));
});
