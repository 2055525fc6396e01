import { english } from "../../kit/i18n/grammar";

const { many } = english;

export const en = {
  facts: "2 to 12 players · a race",
  pitch: "Five magician’s props and one card. Stack, hide and show them as it says, before anyone else.",
  author: "A game by Thierry Denoual",
  assignment: "Cards for a class",
  pages: {
    tutorial: "Tutorial",
    puzzles: "Puzzles",
    daily: "Daily",
    run: "Timed run",
    deck: "Make a deck",
    print: "Print",
    replay: "Replay",
  },
  carried: {
    players: (count: number) => many(count, "player"),
    puzzles: (count: number) => many(count, "puzzle"),
    stars: (count: number) => many(count, "star"),
    days: (count: number) => many(count, "day"),
    runs: (count: number) => many(count, "timed run"),
    decks: (count: number) => many(count, "deck"),
  },
  errors: {
    already_called: "You have already called in this round.",
    bad_stack: "That stack cannot stand.",
    clock_stopped: "The clock has already been stopped.",
    no_bots: "A bot cannot stack real pieces. Every seat needs a person.",
    nothing_to_check: "That stack has already been checked.",
    too_early: "Too early: wait for the card.",
    too_late: "Too late: that round is over.",
  },
};
