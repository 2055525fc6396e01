import { expect, test } from "vitest";
import { pickLanguage } from "./index";

const files = import.meta.glob<Record<string, unknown>>("/src/**/*.{en,fr}.ts", { eager: true });

/** Every key, with the kind of its value. */
function keys(words: unknown, path = ""): string[] {
  if (typeof words !== "object" || words === null) return [`${path}: ${typeof words}`];
  return Object.entries(words).flatMap(([key, value]) => keys(value, `${path}.${key}`));
}

function keysOf(area: string, language: string): string[] {
  const words = files[`${area}.${language}.ts`];
  expect(words, `${area}.${language}.ts`).toBeDefined();
  return Object.values(words ?? {})
    .flatMap((exported) => keys(exported))
    .sort();
}

const areas = [...new Set(Object.keys(files).map((file) => file.replace(/\.(en|fr)\.ts$/, "")))];

test.each(areas)("%s has the same keys in both languages", (area) => {
  expect(keysOf(area, "fr")).toEqual(keysOf(area, "en"));
});

test("the first language that we speak wins", () => {
  expect(pickLanguage(["de", "fr-CA", "en"])).toBe("fr");
  expect(pickLanguage(["", "EN-gb", "fr"])).toBe("en");
  expect(pickLanguage(["fry"])).toBe("en");
});
