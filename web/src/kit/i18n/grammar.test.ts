import { expect, test } from "vitest";
import { english, french } from "./grammar";

test.each([
  [-2, "points", "points"],
  [-1, "point", "point"],
  [0, "points", "point"],
  [1, "point", "point"],
  [1.5, "points", "point"],
  [2, "points", "points"],
  [1_000_000, "points", "points"],
])("%d takes %s in English and %s in French", (count, inEnglish, inFrench) => {
  expect(english.plural(count, "point")).toBe(inEnglish);
  expect(french.plural(count, "point")).toBe(inFrench);
});

test("a plural may be more than an s", () => {
  expect(french.many(2, "objet posé", "objets posés")).toBe("2 objets posés");
});

test("French drops the e of “de” before a vowel's sound", () => {
  expect(["Yves", "Yann", "Éloïse", "Œdipe", "Zoé", "\u2068Ana\u2069"].map(french.de)).toEqual([
    "d’Yves",
    "de Yann",
    "d’Éloïse",
    "d’Œdipe",
    "de Zoé",
    "d’\u2068Ana\u2069",
  ]);
});
