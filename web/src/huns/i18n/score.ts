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
};

export const useScoreWords = () => useWords({ en, fr });
