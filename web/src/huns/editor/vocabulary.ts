// The cards' words, and which of them fit where.
import type { Colour, Words, Written } from "../../generated/huns";
import generated from "../../generated/vocabulary.json";
import type { Language } from "../../kit/i18n";
import { COLOURS } from "../model";

export interface Word {
  id: string;
  french: string;
  help: Words;
  example?: string;
  /** The example, in parts. */
  sample?: Written[];
  triggers?: string[];
  least?: number;
  decks?: string[];
  who?: string[];
  curses_only?: boolean;
  has_die?: boolean;
  needs_die?: boolean;
  /** It can be half of "this or that". */
  is_choice?: boolean;
}

export type Shelf = "triggers" | "who" | "conditions" | "effects" | "picks" | "measures";
export const VOCABULARY: Record<Shelf, Word[]> = generated;

/** By colour: each deck as a card's row names it, and as an effect does. */
export const DECKS = ["equipment", "raid", "mercenary", "curse", "treasure"];
export const DECK_WORDS = ["equipment", "raids", "mercenaries", "curses", "treasures"];
export const colourOf = (deck: string | undefined): Colour => COLOURS[DECKS.indexOf(deck ?? "")] ?? "blue";

export const find = (shelf: Shelf, id: string | undefined) => VOCABULARY[shelf].find((word) => word.id === id);

export const wordOf = (phrase: Written) => find("effects", phrase.word) ?? find("conditions", phrase.word);

export const spelling = (word: Word, language: Language) => (language === "fr" ? word.french : word.id);
export const titleOf = (word: Word, language: Language) => spelling(word, language).replaceAll("-", " ");

/** A phrase as it is written in that language's files. */
export function spelled(phrase: string, language: Language): string {
  const all = Object.values(VOCABULARY).flat();
  const joining: Record<string, string> = language === "fr" ? { per: "par", or: "ou" } : {};
  return phrase.replace(/[a-z-]+/g, (id) => {
    const word = all.find((each) => each.id === id);
    return word ? spelling(word, language) : (joining[id] ?? id);
  });
}

export const triggersFor = (deck: Colour) => VOCABULARY.triggers.filter(({ decks }) => decks?.includes(deck));

export function fitting(shelf: "conditions" | "effects", deck: Colour, trigger: string): Word[] {
  return VOCABULARY[shelf].filter(
    (word) => word.triggers?.includes(trigger) && (deck === "black" || !word.curses_only),
  );
}

export const picksFor = (trigger: string) =>
  VOCABULARY.picks.filter(({ needs_die }) => !needs_die || find("triggers", trigger)?.has_die);
