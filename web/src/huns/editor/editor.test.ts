import { expect, test } from "vitest";
import { readPhrase, writePhrase } from "./phrase";
import { newCard, withDeck, withTrigger } from "./rows";
import { VOCABULARY } from "./vocabulary";

const examples = [...VOCABULARY.conditions, ...VOCABULARY.effects].map(({ example }) => example ?? "");

test.each([...examples, "gain 1 any per raids max 4", "steal 2 red max 3 or draw 2 raids", "lose 1", "turn-die"])(
  "%s is written as it was read",
  (text) => {
    const phrase = readPhrase(text);
    expect(phrase && writePhrase(phrase)).toBe(text);
  },
);

test("a new trigger or deck keeps what still fits", () => {
  const row = newCard("equipment", { who: "opponent", condition: "die 3, most red", effects: "gain 1 that, reroll" });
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
