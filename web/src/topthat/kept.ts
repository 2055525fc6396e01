/** What stars mean to this device, and its decks. They load together, since the first decks took their meaning from it. */

import * as v from "valibot";
import { stored, union } from "../kit/stored";
import { lastOptions } from "../play/setup/plan";
import { DECK_SIZE, isCard } from "./pieces";

export const MEANINGS = ["full", "empty"] as const;

const keptStars = stored("topthat.stars", v.optional(v.picklist(MEANINGS)), undefined);

/** For tables, puzzles, the rules and paper alike. Until it is chosen, it is what the last table with the standard cards had. */
export const chosenStars = {
  get value() {
    const last = lastOptions("topthat").value;
    return keptStars.value ?? (last.stars === "empty" && !last.deck ? "empty" : "full");
  },
  set: keptStars.set,
};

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
      v.transform((cards) => [{ stars: keptStars.value ?? "full", cards: [...new Set(cards)] }]),
    ),
  ],
});
