/** What stars mean to this device, and its decks. They load together, since the first decks took their meaning from it. */

import * as v from "valibot";
import { stored, union } from "../kit/stored";
import { DECK_SIZE, isCard } from "./pieces";

export const MEANINGS = ["full", "empty"] as const;

export const chosenStars = stored("topthat.stars", v.picklist(MEANINGS), "full");

const Cards = v.array(v.pipe(v.string(), v.check<string>(isCard)));

const Deck = v.object({ stars: v.picklist(MEANINGS), cards: v.pipe(Cards, v.maxLength(DECK_SIZE)) });
export type Deck = v.InferOutput<typeof Deck>;

export const deckKey = ({ stars, cards }: Deck) => `${stars} ${[...cards].sort()}`;

const hasCards = ({ cards }: Deck) => cards.length > 0;

export const decks = stored("topthat.deck", v.array(Deck), [], {
  merge: (ours, theirs) => union(ours, theirs.filter(hasCards), deckKey),
  earlier: [
    v.pipe(
      Cards,
      v.transform((cards) => [{ stars: chosenStars.value, cards: [...new Set(cards)] }]),
    ),
  ],
});
