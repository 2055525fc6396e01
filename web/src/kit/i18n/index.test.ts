import { expect, test } from "vitest";
import { pickLanguage } from "./index";

const files = import.meta.glob<Record<string, unknown>>(["/src/**/i18n/*.ts", "!**/*.test.ts"], { eager: true });

/** Every key, with the kind of its value. */
function keys(words: unknown, path = ""): string[] {
  if (typeof words !== "object" || words === null) return [`${path}: ${typeof words}`];
  return Object.entries(words).flatMap(([key, value]) => keys(value, `${path}.${key}`));
}

const areas = Object.keys(files).flatMap((file) => (files[file]?.en ? file.replace(/\.ts$/, "") : []));

test.each(areas)("%s has the same keys in both languages", (area) => {
  expect(keys(files[`${area}.fr.ts`]?.fr).sort()).toEqual(keys(files[`${area}.ts`]?.en).sort());
});

test("every French file has its English one", () => {
  const french = Object.keys(files).filter((file) => file.endsWith(".fr.ts"));
  expect(french.sort()).toEqual(areas.map((area) => `${area}.fr.ts`).sort());
});

test("the first language that we speak wins", () => {
  expect(pickLanguage(["de", "fr-CA", "en"])).toBe("fr");
  expect(pickLanguage(["", "EN-gb", "fr"])).toBe("en");
  expect(pickLanguage(["fry"])).toBe("en");
});
