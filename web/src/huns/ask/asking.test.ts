import { expect, test } from "vitest";
import type { Material } from "../../generated/huns";
import { isolate } from "../../kit/Name";
import { called } from "../people.fake";
import { Wording } from "../wording";
import { rivalWith } from "./asking";

const cards = [
  { id: "lasso", names: { en: "Lasso", fr: "Lasso" } },
  { id: "envoy", names: { en: "Envoy", fr: "Émissaire" } },
];

test("a card that is set off in another camp is named with its owner", () => {
  const camps = cards.map((card) => ({ cards: [card] }));
  const wording = new Wording({ cards } as Material, called("Zoé", "Max"), "en");
  const toldTo = (seat: number) => wording.cards(["lasso", "envoy"], (card) => rivalWith(camps, seat, card));
  expect(toldTo(0)).toBe(`Lasso and ${isolate("Max")}’s Envoy`);
  expect(toldTo(1)).toBe(`${isolate("Zoé")}’s Lasso and Envoy`);
});
