import { expect, test } from "vitest";
import { cellOf, learn, phrasesOf, sample } from "./phrase";
import { newCard, withDeck, withTrigger } from "./rows";
import { VOCABULARY, type Word } from "./vocabulary";

const WORDS = [...VOCABULARY.conditions, ...VOCABULARY.effects];

/** The word's phrase, with these words for its parts. */
function phrase(id: string, ...given: string[][]) {
  const found = sample(WORDS.find((word) => word.id === id) as Word);
  return { ...found, parts: found.parts.map((part, at) => ({ ...part, words: given[at] ?? [] })) };
}

test.each(WORDS)("$example is written as the engine read it", (word) => {
  expect(cellOf([sample(word)])).toBe(word.example?.replace("2/3/3", "2"));
});

test.each([
  ["gain 1 any per raids max 4", phrase("gain", ["1"], ["any"], ["raids"], ["4"])],
  [
    "steal 2 red max 3 or draw 2 raids",
    { ...phrase("steal", ["2"], ["red"], [], ["3"]), otherwise: phrase("draw", ["2"], ["raids"]) },
  ],
  ["lose 1", phrase("lose", ["1"])],
  ["turn-die", phrase("turn-die")],
  ["gain rde twice", { ...phrase("gain", [], ["rde"]), rest: "twice" }],
])("%s is written from its parts, and keeps them", (cell, parts) => {
  expect(cellOf([parts])).toBe(cell);
  expect(phrasesOf(cell)).toEqual([parts]);
});

test("a cell that is misspelt, or has no sketch yet, is kept", () => {
  learn({ "mots red": [{ word: "mots", parts: [], rest: "red", otherwise: null }] });
  const row = { deck: "equipment", trigger: "use", condition: "mots red", effects: "gain 7 red, reroll" };
  expect(withTrigger(row, "turn-start")).toEqual({ ...row, trigger: "turn-start" });
  learn({ [row.effects]: [phrase("gain", ["7"], ["red"]), phrase("reroll")] });
  expect(phrasesOf(row.effects)).toHaveLength(2);
});

test("a new trigger or deck keeps what still fits", () => {
  const condition = cellOf([phrase("die", ["3"]), phrase("most", ["red"])]);
  const effects = cellOf([phrase("gain", ["1"], ["that"]), phrase("reroll")]);
  const row = newCard("equipment", { who: "opponent", condition, effects });
  expect(withTrigger(row, "use")).toEqual({
    deck: "equipment",
    trigger: "use",
    condition: "most red",
    effects: "reroll",
  });
  expect(withTrigger(row, "always")).toEqual({ deck: "equipment", trigger: "always", effects: "wild blue" });
  expect(withDeck(row, "treasure")).toEqual({ deck: "treasure", condition: "most red" });
  expect(withDeck(row, "curse")).toEqual({ ...row, deck: "curse", slots: "3" });
});
