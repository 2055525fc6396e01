import { useWords } from "../../kit/i18n";
import { fr } from "./solo.fr";

export const en = {
  puzzle: (number: number) => `Puzzle ${number}`,
  allPuzzles: "All puzzles",
  solvedOf: (solved: number, all: number) => `${solved} of ${all} solved`,
  start: "Start",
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
  emptyLessons: {
    three_stars: "Stars: it stays empty. Hide the grey piece elsewhere.",
    nest: "Grey with stars: hidden, with nothing inside.",
    four_nested: "Hide the starred piece, and keep it empty.",
  } as Record<string, string>,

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

  saveProgress: "Save my progress to a file",
};

export const useSoloWords = () => useWords({ en, fr });
