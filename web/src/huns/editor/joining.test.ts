import { expect, test } from "vitest";
import type { Draft } from "../../generated/huns";
import { borrowing, emptyDecks, joined, trialOf } from "./joining";
import type { Row } from "./rows";
import { DECKS } from "./vocabulary";

const card = (id: string, cells: Row = {}): Row => ({ id, deck: "raid", effects: "gain 1 red", ...cells });
const WAGONS = [{ symbol: "bow", slots: "2 red", copies: "12" }];
const pack = (cards: Row[], rest = {}): Draft => ({ name: "Mine", own_columns: [], cards, wagons: WAGONS, ...rest });
const OURS = pack(DECKS.map((deck) => card(deck, { deck, en: "Ours" })));
const idsOf = (draft?: Draft) => draft?.cards.map(({ id }) => id);

test("a file's cards join a pack, whatever their ids, with their own columns and pictures, and only once", () => {
  const mine = pack([card("a"), card("b", { Notes: "Mine" })], { own_columns: ["Notes"] });
  const drawn = card("b", { Artist: "Zoé", picture: "goose.png" });
  const file = pack([card("a"), drawn, card("b-2", { en: "Third" })], { own_columns: ["Artist"], name: "Other" });
  const both = joined(mine, file, WAGONS) as Draft;
  expect(both).toEqual(
    pack([...mine.cards, { ...drawn, id: "b-3" }, card("b-2", { en: "Third" })], { own_columns: ["Notes", "Artist"] }),
  );
  expect(joined(both, file, WAGONS)).toEqual(both);
});

test("a file adds its own wagons, and not the standard ones", () => {
  const [sun, horse] = ["sun", "horse"].map((symbol) => ({ symbol, slots: "1 red" }));
  const mine = pack([], { wagons: [sun] });
  expect(joined(mine, pack([]), WAGONS)?.wagons).toEqual([sun]);
  expect(joined(mine, pack([], { wagons: [sun, sun, horse] }), WAGONS)?.wagons).toEqual([sun, sun, horse]);
});

test("a file that would make a pack too big is not added", () => {
  const many = Array.from({ length: 300 }, (_, at) => card(`card-${at}`));
  expect(joined(pack(many), pack([card("more", { en: "More" })]), WAGONS)).toBeUndefined();
});

test("a deck of text, or of cards for three players, is empty, and borrows ours", () => {
  const text = { id: "curse", deck: "curse", text_en: "Sing." };
  const mine = pack([card("a"), text, card("c", { deck: "treasure", players: "3" })], { wagons: [] });
  expect(emptyDecks(mine.cards)).toEqual(["equipment", "mercenary", "curse", "treasure"]);
  const whole = borrowing(mine, OURS, emptyDecks(mine.cards));
  expect(idsOf(whole)).toEqual(["a", "curse", "c", "equipment", "mercenary", "curse-2", "treasure"]);
  expect(whole.wagons).toEqual(WAGONS);
});

test("a trial leaves out text and mistakes, and borrows for the deck that its card leaves thin", () => {
  const cards = [
    card("a"),
    card("c", { copies: "5" }),
    card("wrong"),
    { id: "text", deck: "raid" },
    card("b", { deck: "curse", copies: "6" }),
  ];
  const { draft, borrowed } = trialOf(pack(cards), card("a"), ({ id }) => id !== "wrong", OURS);
  expect(borrowed).toEqual(["equipment", "raid", "mercenary", "treasure"]);
  expect(idsOf(draft)).toEqual(["a", "c", "b", ...borrowed]);
});
