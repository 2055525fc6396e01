import { english } from "./grammar";

const { many } = english;

export const en = {
  streak: (days: number) => (days > 0 ? `${many(days, "day")} in a row` : "Start a streak"),
  longestStreak: (days: number) => `Longest: ${many(days, "day")}`,
  title: "Your progress",
  note: "It stays in this browser, which may forget it: an iPhone can after a week away. Loading a file adds to it, and removes nothing.",
  save: "Save to a file",
  load: "Load a file",
  loaded: (gains: string[]) => `Added: ${gains.join(", ")}.`,
  refusals: {
    tooLarge: "This file is over 1 MB, too large to be saved progress.",
    unreadable:
      "This file is damaged, is not saved progress, or is neither UTF-8 nor UTF-16 with a byte order mark. Save it again on the other device.",
    foreign: "This file is not saved progress.",
    newer: "This file comes from a newer Tablée. Update this one, then load it again.",
    damaged: "This progress file is damaged. Save it again on the other device.",
  },
  unchanged: "Your progress has not changed.",
};
