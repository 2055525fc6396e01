import type { GameOptions } from "../../play/game";
import { chosenStars, type Deck, deckKey, decks } from "../kept";
import { soloApi } from "../solo/api";

/** This device's decks, in their places, without the cards that have no right stack. */
export function playableDecks(): Promise<Deck[]> {
  return Promise.all(
    decks.value.map(async ({ cards, stars }) => {
      const puzzles = await soloApi.solutions(cards, stars);
      return { stars, cards: cards.filter((_, at) => puzzles[at]) };
    }),
  );
}

/** The place among them of the deck that these options play with, or -1. */
export function placeOf(playable: Deck[], { deck, stars }: GameOptions): number {
  return deck ? playable.map(deckKey).indexOf(deckKey({ stars, cards: deck } as Deck)) : -1;
}

/** A deck that was deleted or changed since gives way to the standard cards, whose stars mean what this device chose. */
export async function upToDate(options: GameOptions): Promise<GameOptions> {
  if (options.deck && placeOf(await playableDecks(), options) >= 0) return options;
  return { ...options, deck: null, stars: chosenStars.value };
}
