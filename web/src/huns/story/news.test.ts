import { expect, test } from "vitest";
import type { Board, CardFace } from "../../generated/huns";
import { isolate } from "../../kit/Name";
import { called } from "../people.fake";
import { Wording } from "../wording";
import { fold } from "./fold";
import { linesOf } from "./lines";
import type { PublicEvent } from "./story";

test("a card's own event is told and shown with no code for that card", () => {
  const says = { en: "{name} feasts", fr: "{name} festoie" };
  const story: PublicEvent[] = [
    { type: "start", board: { pile: 9 } as Board },
    { type: "news", seat: 0, card: "feast", says, board: { pile: 4 } as Board },
  ];
  const cards = [{ id: "feast", names: { en: "Feast", fr: "Festin" } } as CardFace];
  const wording = new Wording({ players: 2, cards, wagons: [] }, called("$& Zoé"), "fr");
  expect(fold(story)).toEqual({ pile: 4 });
  expect(linesOf(story, wording).map(({ text }) => text)).toEqual([
    `${isolate("$& Zoé")} festoie (${wording.card("feast")}).`,
  ]);
});
