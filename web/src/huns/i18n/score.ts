import { useWords } from "../../kit/i18n";
import { fr } from "./score.fr";

export const en = {
  show: "Scores to show",
  breakdown: "Breakdown",
  chart: "By round",
  replay: "Replay",
  byRound: "Scores after each round",
  round: "Round",
  points: "Points",

  pad: "Huns score pad",
  playerCount: "Number of players",
  players: (count: number) => `${count} players`,
  nameOf: (number: number) => `Name of player ${number}`,
  blank: "Count what each player has.",
  counted: "Everyone is counted: who wins?",
  notACount: (most: number) => `Type a whole number from 0 to ${most}.`,
  each: (points: string) => `${points} each`,
  more: (label: string) => `${label}: one more`,
  fewer: (label: string) => `${label}: one fewer`,
  symbols: { horse: "Horse", bow: "Bow", yurt: "Yurt", sun: "Sun" },
  clear: "Clear the counts",
  restore: "Bring the counts back",
};

export const useScoreWords = () => useWords({ en, fr });
