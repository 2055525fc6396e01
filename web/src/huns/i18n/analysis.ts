import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./analysis.fr";

const { many } = english;
const percent = (chance: number) => `${Math.round(100 * chance)}%`;

export const en = {
  chances: "Chances of winning",
  noChances: "Time ran out before the chances were worked out this far.",
  percent,
  turningPoints: "Turning points",
  swing: (player: string, before: number, after: number) =>
    `${player} goes from ${percent(before)} to ${percent(after)}`,

  moves: "Moves",
  everyMove: "Every move",
  valuesFor: (player: string) =>
    `The final lead that ${player} can expect, in points. Tap a move to try it, and play on against bots.`,
  lead: (points: number) => `${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(1)}`,
  played: "played",

  variation: "What if",
  rivals: "Level of the other seats",
  backToGame: "Replay",
  tryAgain: "Try again",

  solve: (count: number): string => (count > 1 ? "Find the better moves yourself" : "Find the better move yourself"),
  reveal: "Show the better moves",
  whenWon: (count: number) =>
    `The game was all but won for ${many(count, "decision")}, and the coach counts no mistake there.`,
  goodMove: "Good move",
  betterThan: (count: number, other: string) => `About ${many(count, "point")} better than the obvious move: ${other}.`,
  puzzle: (number: number, count: number) => `Puzzle ${number} of ${count}`,
  findBetter: (played: string, cost: string) => `The game went: ${played}, with ${cost}. Find a better move.`,
  right: "That’s it!",
  goodToo: "That is just as good.",
  samePlayed: "That is what was played. Try another.",
  notThat: "There is better. Try another.",
  show: "Show me",
  next: "Next",
  more: "More puzzles",
};

export const useAnalysisWords = () => useWords({ en, fr });
