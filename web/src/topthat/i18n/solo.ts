import { useWords } from "../../kit/i18n";
import { fr } from "./solo.fr";

export const en = {
  puzzle: (number: number) => `Puzzle ${number}`,
  allPuzzles: "All puzzles",
  solvedOf: (solved: number, all: number) => `${solved} of ${all} solved`,
  start: "Start",
  marks: { open: "not solved yet", solved: "solved with a hint", unaided: "solved without a hint" },
  lessons: {
    stack: "In colour: it must be seen, all of it.",
    hide: "In grey: hide it inside another piece.",
    full: "Stars: put a piece inside it.",
    empty: "Stars: it stays empty. Hide the grey piece elsewhere.",
  },

  hint: "Hint",
  takeBack: (drop: string) => `Take back the ${drop}`,
  callNow: "All done: press “Top That!”",
  unreachable: "The server is not answering. Your stack is safe, and waits for it…",
  solved: "Well done!",
  next: "Next",

  tutorial: (step: number, steps: number) => `Tutorial ${step}/${steps}`,
  skip: "Skip",
  toPuzzles: "On to the puzzles",

  daily: "Daily puzzle",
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
};

export const useSoloWords = () => useWords({ en, fr });
