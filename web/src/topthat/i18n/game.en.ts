import { english } from "../../shell/i18n/grammar";

const { many } = english;

export const en = {
  facts: "2 to 12 players · a race",
  pitch: "Five magician’s props and one card. Stack, hide and show them as it says, before anyone else.",
  author: "A game by Thierry Denoual",
  pages: {
    tutorial: "Tutorial",
    puzzles: "Puzzles",
    daily: "Daily",
    run: "Timed run",
    deck: "Make a deck",
    print: "Print",
    replay: "Replay",
  },
  gains: (puzzles: number, days: number, times: number) => [
    many(puzzles, "puzzle"),
    many(days, "day"),
    many(times, "best time"),
  ],
  errors: {
    already_called: "You have already called in this round.",
    bad_stack: "That stack cannot stand.",
    too_early: "Too early: wait for the card.",
    too_late: "Too late: that round is over.",
  },
};
