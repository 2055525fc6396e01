import { expect, test } from "vitest";
import { labelsOf } from "./label";

const shortest = (...names: string[]) => labelsOf(names).map((label) => label.map(({ least }) => least).join(""));

test.each([
  [
    ["Marie-Charlotte Dubois", "Marie-Charlotte Dupont", "Zoé"],
    ["M…Dub…", "M…Dup…", "Z…"],
  ],
  [
    ["Jean-Baptiste", "Jean-Baptiste (2)", "Jean-Baptiste (12)"],
    ["J…", "J… (2)", "J… (12)"],
  ],
  [
    ["Marie", "Marc", "marion"],
    ["Marie", "Marc", "marion"],
  ],
  [
    ["Christophe", "Christian"],
    ["C…ophe", "C…ian"],
  ],
  [
    ["Alexandre", "Alexandre B"],
    ["A…", "A… B"],
  ],
  [
    ["👩‍👩‍👧 famille A", "👩‍👩‍👧 famille B"],
    ["👩‍👩‍👧…A", "👩‍👩‍👧…B"],
  ],
])("%j keep what tells them apart", (names, expected) => {
  expect(shortest(...names)).toEqual(expected);
});

test("names that differ never read the same, and with room enough each is whole", () => {
  const starts = ["Anna", "Alma", "Anna-Maria", "Annabelle", "A", "محمد"];
  const ends = ["", " Dupont", " Dupond", " Dubois", " D", " de la Tour", " de la Cour"];
  const names = starts.flatMap((start) => ends.flatMap((end) => [start + end, `${start}${end} (2)`]));
  expect(labelsOf(names).map((label) => label.map(({ text }) => text).join(""))).toEqual(names);
  expect(new Set(shortest(...names)).size).toBe(names.length);
  for (const one of names) {
    const alike = names.filter((other) => other !== one && new Set(shortest(one, other)).size === 1);
    expect(alike).toEqual([]);
  }
});
