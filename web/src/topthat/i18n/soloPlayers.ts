import { useWords } from "../../kit/i18n";
import { fr } from "./soloPlayers.fr";

export const en = {
  who: "Who is playing?",
  change: (name: string) => `${name} is playing. Change player`,
  noName: "No name",
  add: "Add a player",
  why: "Each player has their own puzzles, prizes and times.",
  ownerKeeps: (name: string) => `What was won so far stays with ${name}, whom you can rename.`,
  name: "Name",
  addThem: "Add",
  edit: (name: string) => `Rename or remove ${name}`,
  save: "Save",
  giveTo: "Or add this progress to:",
  removeThem: "Remove this player",
  removeTitle: (name: string) => `Remove ${name}?`,
  removeHint:
    "Their puzzles, prizes, days and times will be erased from this device. Only a saved file can bring them back.",
  keep: "Keep",
  remove: "Remove",
};

export const usePlayerWords = () => useWords({ en, fr });
