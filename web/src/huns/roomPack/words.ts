import { useWords } from "../../kit/i18n";
import { fr } from "./words.fr";

export const en = {
  title: "The room’s Huns pack",
  about: "The cards that you add here are in this room’s next games of Huns. There is space for 40.",
  none: "Nobody has added a card yet.",
  invent: "Invent a card",
  add: "Add to the room’s pack",
  save: "Save the card",
  madeBy: (name: string, date: string) => `By ${name}, ${date}`,
  onlyText: "Only text: printed, but not dealt",
  change: "Change",
  remove: "Remove",
  reallyRemove: "Remove for everyone",
  keep: "Keep it",
  printNew: "Print the new cards",
  printAll: "Print the whole pack",
  copy: "Copy to my shelf",
  startsFrom: (name: string | null) =>
    `This pack starts from ${name === null ? "the standard pack" : `the pack “${name}”`}.`,
  startFrom: "Start from another pack",
  standard: "Start from the standard pack",
  use: (cards: number) => `Play with the room’s pack${cards ? ` (${cards} new ${cards > 1 ? "cards" : "card"})` : ""}`,
  another: "To choose another pack, open the options.",
  errors: {
    bad_base: "The room’s pack cannot be read. A host can start it from another.",
    bad_card: "This card has a mistake. Mend it first.",
    base_too_large: "A room’s pack starts from 180 cards at most.",
    card_removed: "This card has been removed from the room’s pack.",
    room_pack_full: "The room’s pack is full. Remove a card first.",
    too_many_copies: "A card in the room’s pack has 3 copies at most.",
  },
};

export const useRoomPackWords = () => useWords({ en, fr });
