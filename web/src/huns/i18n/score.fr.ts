import type { en } from "./score";

export const fr: typeof en = {
  show: "Scores à afficher",
  breakdown: "Décompte",
  chart: "Par manche",
  replay: "Revoir",
  byRound: "Scores après chaque manche",
  round: "Manche",
  points: "PV",

  pad: "Feuille de score de Huns",
  playerCount: "Nombre de joueurs",
  players: (count) => `${count} joueurs`,
  nameOf: (number) => `Nom du joueur ${number}`,
  blank: "Comptez ce que chacun possède.",
  counted: "Tout est compté\u00a0: qui gagne\u00a0?",
  notACount: (most) => `Saisissez un nombre entier de 0 à ${most}.`,
  each: (points) => `${points} PV pièce`,
  more: (label) => `${label}\u00a0: ajouter 1`,
  fewer: (label) => `${label}\u00a0: retirer 1`,
  symbols: { horse: "Cheval", bow: "Arc", yurt: "Yourte", sun: "Soleil" },
  clear: "Remettre à zéro",
  restore: "Rétablir les comptes",
};
