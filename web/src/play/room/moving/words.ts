import { useWords } from "../../../kit/i18n";
import { english } from "../../../kit/i18n/grammar";
import { MAX_MEGABYTES } from "./file";
import { fr } from "./words.fr";

const { many } = english;

export const en = {
  save: "Save the room to a file",
  later: "Later",
  why: "This room is kept only in this browser, which may erase it. A file keeps it safe, and moves it to another device.",
  whyAgain: (count: number) =>
    `This room has ${many(count, "new result")} since its last file, and a browser may erase what it keeps.`,
  control: "Whoever has the file controls the room, so keep it to yourself.",
  load: "Load a room’s file",
  loadHere: "Do you have a room saved in a file? Load it, and this device hosts it under the same link.",
  loadOnServer: "Do you have a room saved in a file? Load it, and it goes on here under a new link.",
  loading: "Loading the room…",
  here: (name: string) =>
    `This device now hosts “${name}”, with its members and results, but not its messages. Close it on the other device, then go to the room here: your guests come back by themselves.`,
  nothingNew: (name: string) => `This device already had everything in that file of “${name}”.`,
  onServer: (name: string) =>
    `“${name}” is now on this server, and you are its host. It has a new link: send it to the others. Each asks to be let in under their name, or you send them a personal link.`,
  leftOut: (count: number) => `The moves of ${many(count, "old game")} did not fit. Every result is kept.`,
  enter: "Go to the room",
  refusals: {
    tooLarge: `This file is over ${MAX_MEGABYTES} MB, too large to be a room.`,
    unreadable: "This file is damaged, or is not a saved room. Save the room again on the other device.",
    foreign: "This file is not a saved room.",
    progress: "This is a progress file. Load it from “Your games”.",
    newer: "This file comes from a newer Tablée. Update this one, then load it again.",
    damaged: "The room in this file is damaged, so it was not loaded. Save it again on the other device.",
    notOurs: "The file names a room that this device hosts, but lacks that room’s keys. The room has not changed.",
    notKept:
      "The room could not be stored: the storage is full or blocked. Keep the file, make some space, then load it again.",
    tooMuch: "The room was not loaded: it would have over 40 members, or too many games.",
    tooManySets:
      "The room was not loaded: it would keep too many sets of cards for a class. Delete one here, then load it again.",
    tooManyCards:
      "The room was not loaded: its own pack would have too many cards. Remove some here, then load it again.",
    tooSoon: "The room cannot be taken in just now. Wait a few minutes, then load the file again.",
    unreachable: "The room could not be loaded. Check the network, then try again.",
  },
};

export const movingWords = { en, fr };

export const useMovingWords = () => useWords(movingWords);
