import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./progress.fr";

const { many } = english;

export const en = {
  streak: (days: number) => (days > 0 ? `${many(days, "day")} in a row` : "Start a streak"),
  longestStreak: (days: number) => `Longest: ${many(days, "day")}`,
  title: "Your progress",
  note: "One file carries your progress, your decks, your card packs and any games and rooms played with no server. Keep a copy, since a browser may forget them: an iPhone can after a week away. Whoever has the file controls those rooms. You can also load a room’s own file here. Loading a file erases none of your progress.",
  save: "Save to a file",
  load: "Load a file",
  loaded: (gains: string[]) => `Added: ${gains.join(", ")}.`,
  loading: "Loading the file…",
  nothingNew: "This device already had everything in that file.",
  games: (count: number) => many(count, "game"),
  rooms: (count: number) => many(count, "room"),
  notKept:
    "This browser could not store all of the file: its storage is full or blocked. Keep the file, make some room, then load it again.",
  unreadableGames: (count: number) => `${many(count, "game")} in the file could not be read.`,
  notHere: (count: number) =>
    `The file also holds ${many(count, "game")} played with no server, which a server cannot open. Keep it for the Tablée site that works offline.`,
  unsaved: {
    title: "This could not be saved",
    hint: "This browser’s storage is full or blocked, so what you have just done will be gone once this page closes. Save it to a file to keep it.",
  },
  tooLarge: (megabytes: number) => `This file is over ${megabytes} MB, too large to be saved progress.`,
  refusals: {
    offline: "The file could not be loaded. Check the network, then try again.",
    unreadable:
      "This file is damaged, is not saved progress, or is neither UTF-8 nor UTF-16 with a byte order mark. Save it again on the other device.",
    foreign: "This file is not saved progress.",
    newer: "This file comes from a newer Tablée. Update this one, then load it again.",
    damaged: "This progress file is damaged. Save it again on the other device.",
  },
  unchanged: "Your progress has not changed.",
};

export const useProgressWords = () => useWords({ en, fr });
