import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./words.fr";

const { many } = english;
const points = (count: number) => many(count, "point");

export const en = {
  title: "Puzzles",
  pitch: "One turn from a real game. Score all that it can give: no luck is needed.",
  daily: "Today’s puzzle",
  solve: "Solve it",
  solvedToday: "Solved. There is a new one tomorrow.",
  again: "Play it again",
  grades: ["Easy", "Medium", "Hard"],
  practice: "Practice",
  solvedOf: (count: number, all: number) => `${count} of ${all} solved`,
  play: "Play",
  mistakes: "Your mistakes",
  noMistakes: "Open the coach’s review after a game. Your mistakes then come back here, until you have learned them.",
  due: (count: number) => `${many(count, "mistake")} to put right today.`,
  nextDue: (day: string) => `Nothing for today. The next one comes back on ${day}.`,
  putRight: "Put them right",
  mistake: "Your mistake",
  drop: "Remove this one",

  numbered: (number: number) => `Puzzle ${number}`,
  goal: "Score the most this turn.",
  target: (best: number) => `You can gain ${points(best)}.`,
  soFar: (gained: number, best: number) => `So far: ${gained} of ${points(best)}.`,
  solved: "Solved!",
  noBetter: (best: number) => `You gained ${points(best)}, and nothing gains more.`,
  short: "There is better.",
  shortBy: (gained: number, best: number) => `That makes ${gained} of ${points(best)}.`,
  step: (number: number, count: number) => `Answer, ${number} of ${count}`,
  shown: "That is the answer.",
  gains: (best: number) => `It gains ${points(best)}.`,
  justOne: (deed: string) => `${deed}, with one cube`,
  show: "Show me",
  playIt: "Play it",
  retry: "Try again",
  restart: "Start again",
  next: "Next puzzle",
  all: "All puzzles",
  counted: (count: number) => many(count, "Huns puzzle"),
  countedMistakes: (count: number) => many(count, "mistake to put right", "mistakes to put right"),
};

export const usePuzzleWords = () => useWords({ en, fr });
