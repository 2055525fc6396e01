import { english } from "../../shell/i18n/grammar";

const { many } = english;

export const en = {
  puzzles: "Puzzles",
  puzzle: (number: number) => `Puzzle ${number}`,
  allPuzzles: "All puzzles",
  solvedOf: (solved: number, all: number) => `${solved} of ${all} solved`,
  start: "Start",
  resume: (number: number) => `Play puzzle ${number}`,
  marks: { open: "not solved yet", solved: "solved with a hint", unaided: "solved without a hint" },
  ideas: {
    stack: { title: "Stack", lesson: "In colour: it must be seen, all of it." },
    hide: { title: "Hide", lesson: "In grey: hide it inside another piece." },
    fill: { title: "Fill", lesson: "Stars: put a piece inside it." },
    three: { title: "Three pieces", lesson: "The order is up to you." },
    three_stars: { title: "The right hiding place", lesson: "The stars say where the grey piece goes." },
    hide_two: { title: "Hide two", lesson: "Two pieces can share a hiding place." },
    nest: { title: "One inside another", lesson: "Grey with stars: hidden, and full too." },
    four: { title: "Four pieces", lesson: "Nothing can stand on the rabbit." },
    four_hidden: { title: "Four, well hidden", lesson: "Partly covered counts as hidden." },
    four_nested: { title: "Four, nested", lesson: "Fill the small piece, then hide it." },
    five: { title: "All five", lesson: "Mouth down, a piece slides over others." },
    five_nested: { title: "The grand finale", lesson: "Everything you know, all at once." },
  },

  hint: "Hint",
  takeBack: (drop: string) => `Take back the ${drop}`,
  callNow: "All done: press “Top That!”",
  unreachable: "The server did not answer. Your stack is safe: try again.",
  solved: "Well done!",
  next: "Next",

  tutorial: (step: number, steps: number) => `Tutorial ${step}/${steps}`,
  skip: "Skip",
  toPuzzles: "On to the puzzles",

  daily: "Daily puzzle",
  streak: (days: number) => (days > 0 ? `${many(days, "day")} in a row` : "Start a streak"),
  longestStreak: (days: number) => `Longest: ${many(days, "day")}`,
  comeBack: "Solved! A new one comes tomorrow.",
  newDay: "Solved! It is a new day already.",
  todays: "Today’s puzzle",

  run: "Timed run",
  runRules: (cards: number, seconds: number) =>
    `${cards} cards, as fast as you can. A wrong call or a hint adds ${seconds} s.`,
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  cardOf: (card: number, cards: number) => `Card ${card}/${cards}`,
  bests: (level: string) => `Best times: ${level}`,
  noBest: "No time yet",
  yourTime: (time: string) => `Your time: ${time}`,
  newBest: "A new personal best!",
  stop: "Stop",
  stopTitle: "Stop this run?",
  stopHint: "Its time will not count. The clock is still running.",
  goOn: "Keep going",

  progress: "Your progress",
  progressNote:
    "It stays in this browser, which may forget it: an iPhone can after a week away. Loading a file adds to it, and removes nothing.",
  save: "Save to a file",
  saveProgress: "Save my progress to a file",
  load: "Load a file",
  loaded: (puzzles: number, days: number, times: number) =>
    `Added: ${many(puzzles, "puzzle")}, ${many(days, "day")}, ${many(times, "best time")}.`,
  refusals: {
    tooLarge: "This file is over 1 MB, too large to be saved progress.",
    unreadable:
      "This file is damaged, is not saved progress, or is neither UTF-8 nor UTF-16 with a byte order mark. Save it again on the other device.",
    foreign: "This file is not Top That! progress.",
    newer: "This file comes from a newer Tablée. Update this one, then load it again.",
    damaged: "This progress file is damaged. Save it again on the other device.",
  },
  unchanged: "Your progress has not changed.",
};
