import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./packs.fr";

const { many } = english;

export const en = {
  workshop: "Card workshop",
  intro: "Enter the cards from your box or invent your own, then play with them here or on paper.",
  toShelf: "My packs",
  editIt: "Edit a copy",
  mend: "Fix it in the editor",
  download: "For a spreadsheet:",
  checkHint:
    "You can also work in a spreadsheet. Download one of our packs to start from, then open your file or drop it on this page: Excel, LibreOffice, CSV or TOML, or a ZIP with its pictures. A file that passes joins your packs.",
  formats: { xlsx: "Excel", csv: "CSV", toml: "TOML" },
  open: "Open a pack file",
  reading: "Reading the file…",
  sound: "No mistakes.",
  tooLarge: "A pack file is 1 MB at most, or 32 MB for a ZIP with pictures.",
  mistakes: (count: number) => `${many(count, "mistake")} to fix`,
  row: (row: number) => `row ${row}`,
  column: (column: string) => `column “${column}”`,
  wholePack: "Whole pack",
  suggestion: (word: string) => `Did you mean “${word}”?`,
  standard: "Standard pack",
  firstEdition: "First edition",
  unnamed: "Unnamed pack",
  printIt: "Print",
  playIt: "Play with this pack",
  language: "Cards’ language",
  decks: { blue: "equipment", red: "raid", green: "mercenary", black: "curse", yellow: "treasure" },
  textOnly: "Text only: for paper",
  textOnlyCount: (count: number): string =>
    count === 1
      ? "1 card is text only: it can be printed, and is banned at a table."
      : `${count} cards are text only: they can be printed, and are banned at a table.`,
  onlyText: (deck: string) =>
    `This pack cannot be played here: for 2 players, its ${deck} deck has only cards that are text only.`,
  pack: "Cards:",
  see: "See the cards",
  seeOrBan: "See or ban cards",
  fromShelf: "Use a pack from my shelf",
  useStandard: "Use the standard pack",
  useFirstEdition: "Use the first edition",
  ban: "Ban",
  banned: "Banned",
  bannedCards: (count: number, names: string[]) =>
    `${many(count, "card")} banned: ${names.join(", ")}${count > names.length ? "…" : ""}`,
  lastCard: (deck: string) => `The ${deck} deck must keep one card for 2 players.`,
  printTitle: "Print and play",
  contents: (cards: number, wagons: number) =>
    `${many(cards, "card")} of 63 × 88 mm${wagons ? ` and ${many(wagons, "wagon")}` : ""}`,
  anyPlayers: "2 to 4 players",
  marks:
    "Cards marked 3+ need at least three players; those marked 4 need four. One whose numbers depend on the count has a version for each.",
  withBacks: "With backs",
  bothSides: "Print on both sides, flipping on the long edge, at actual size.",
};

export const usePackWords = () => useWords({ en, fr });
