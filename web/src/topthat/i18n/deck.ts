import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./deck.fr";
import { en as rules } from "./rules";

const { many } = english;

export const en = {
  title: "Make a deck",
  how: "Tap a piece to put it on the card. Tap again to hide it, then to give it stars.",
  pieces: rules.goal.pieces,
  leftOut: "left out",
  tooFew: "A card needs two pieces or more.",
  unsolvable: "No stack is right for this card.",
  solvable: (answers: number) => `It can be solved: ${many(answers, "right stack")}.`,
  add: "Add to the deck",
  already: "Already in the deck",
  isFull: "The deck is full",
  deck: (cards: number) => `The deck: ${many(cards, "card")}`,
  none: "No card yet.",
  remove: (number: number) => `Take back card ${number}`,
  setAside: "No right stack: not played",
  linked: "This deck came from a link. Your own decks are unchanged.",
  keep: "Keep this deck",
  yourDecks: "Your decks",
  numbered: (number: number, cards: number) => `Deck ${number}: ${many(cards, "card")}`,
  newDeck: "A new deck",
  delete: "Delete",
  deleting: "Delete this deck?",
  deleted: (cards: number) => `It holds ${many(cards, "card")}. You cannot bring it back, except from its link.`,
  keepIt: "Keep it",
  unread: (cards: number) => `${many(cards, "card")} of this link could not be read.`,
  race: "Race with it",
  print: "Print it",
  link: "The deck’s link",
  scan: "Whoever opens this link gets a copy of the deck.",
};

export const useDeckWords = () => useWords({ en, fr });
