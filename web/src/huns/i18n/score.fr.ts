import type { en } from "./score";

export const fr: typeof en = {
  show: "Scores à afficher",
  breakdown: "Décompte",
  chart: "Par manche",
  replay: "Revoir",
  byRound: "Scores après chaque manche",
  round: "Manche",
  points: "PV",
};
