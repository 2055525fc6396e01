/** The deck that is shown: one of this device's, unless a link brought it. Then it lives in the address. */

import * as v from "valibot";
import { navigate, useParameter } from "../../kit/router";
import { stored } from "../../kit/stored";
import { type Deck, deckKey, decks } from "../kept";
import { DECK_SIZE, isCard } from "../pieces";
import { useStars } from "../stars";

/** Its place among the device's decks. The place after the last is a new deck. */
export const openDeck = stored("topthat.openDeck", v.pipe(v.number(), v.integer(), v.minValue(0)), 0);

export function deckAddress(page: "deck" | "print", { cards, stars }: Deck): string {
  return `topthat/${page}?cards=${cards.join(",").replaceAll(" ", "-")}&stars=${stars}`;
}

/** With how many of the link's cards had to be left out. */
export function useLinkedDeck(): (Deck & { unread: number }) | undefined {
  const stars = useStars();
  const given = useParameter("cards")?.replaceAll("-", " ").split(",").filter(Boolean);
  if (!given) return undefined;
  const cards = [...new Set(given.filter(isCard))].slice(0, DECK_SIZE);
  return { stars, cards, unread: given.length - cards.length };
}

/** Keeps a copy beside the device's other decks, and opens it. */
export function adopt({ stars, cards }: Deck): void {
  decks.add([{ stars, cards }]);
  openDeck.set(Math.max(0, decks.value.map(deckKey).indexOf(deckKey({ stars, cards }))));
  navigate("topthat/deck");
}

export function useOwnDeck() {
  const stars = useStars();
  const linked = useLinkedDeck();
  const place = Math.min(openDeck.value, decks.value.length);
  const deck = linked ?? decks.value[place] ?? { stars, cards: [] };
  const replace = (...kept: Deck[]) =>
    decks.set([...decks.value.slice(0, place), ...kept, ...decks.value.slice(place + 1)]);
  return {
    deck,
    linked,
    place,
    change(changes: Partial<Deck>) {
      const changed = { stars: deck.stars, cards: deck.cards, ...changes };
      if (linked) navigate(deckAddress("deck", changed), { replace: true });
      else replace(changed);
    },
    remove() {
      replace();
      openDeck.set(Math.max(0, place - 1));
    },
  };
}
