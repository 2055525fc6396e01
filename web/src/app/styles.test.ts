import { expect, test } from "vitest";

const sources = import.meta.glob<string>("/src/**/*.{tsx,css}", { query: "?raw", import: "default", eager: true });
const modules = import.meta.glob<object>("/src/**/*.module.css", { import: "default", eager: true });

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, ...groups]) => groups);
const inAll = (pattern: RegExp) => Object.values(sources).flatMap((text) => matches(text, pattern).flat());

test("the classes that components ask for are those that their modules have", () => {
  const asked = Object.entries(sources).flatMap(([file, text]) =>
    matches(text, /^import (\w+) from "(.*\.module\.css)"/gm).flatMap(([name, path = ""]) =>
      matches(text, new RegExp(`\\b${name}\\.(?!module\\.css)(\\w+)`, "g")).map(
        ([used]) => `${new URL(path, `file://${file}`).pathname} ${used}`,
      ),
    ),
  );
  const animations = inAll(/@keyframes (\w+)/g);
  const had = Object.entries(modules).flatMap(([file, names]) => Object.keys(names).map((name) => `${file} ${name}`));
  expect(asked.filter((each) => !had.includes(each))).toEqual([]);
  expect(had.filter((each) => !asked.includes(each) && !animations.some((name) => each.endsWith(` ${name}`)))).toEqual(
    [],
  );
});

test("every part that a sheet or a script reaches for is marked", () => {
  const marked = inAll(/\sdata-part="([\w-]+)"/g);
  expect(inAll(/\[data-part="([\w-]+)"\]/g).filter((part) => !marked.includes(part))).toEqual([]);
});
