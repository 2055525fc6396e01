import { french } from "../../kit/i18n/grammar";
import type { en } from "./analysis";

const percent = (chance: number) => `${Math.round(100 * chance)}\u00a0%`;

export const fr: typeof en = {
  chances: "Chances de gagner",
  noChances: "Le temps a manqué pour calculer les chances jusqu’ici.",
  percent,
  turningPoints: "Tournants de la partie",
  swing: (player, before, after) => `${player} passe de ${percent(before)} à ${percent(after)}`,

  moves: "Coups",
  everyMove: "Tous les coups",
  valuesFor: (player) =>
    `L’avance finale que ${player} peut espérer, en PV. Touchez un coup pour l’essayer, et continuer contre des robots.`,
  lead: (points) => `${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(1).replace(".", ",")}`,
  played: "joué",

  variation: "Et si…",
  rivals: "Niveau des autres places",
  backToGame: "La partie",
  tryAgain: "Réessayer",

  solve: (count) => (count > 1 ? "Trouver les bons coups vous-même" : "Trouver le bon coup vous-même"),
  reveal: "Voir les bons coups",
  whenWon: (count) =>
    `La partie était presque gagnée pour ${french.many(count, "décision")}\u00a0: le coach n’y compte pas d’erreur.`,
  goodMove: "Bien joué",
  betterThan: (count, other) =>
    `Environ ${count.toLocaleString("fr")}\u00a0PV de mieux que le coup évident\u00a0: ${other}.`,
  puzzle: (number, count) => `Énigme ${number} sur ${count}`,
  findBetter: (played, cost) => `Coup joué\u00a0: ${played} (${cost}). Trouvez mieux.`,
  right: "C’est ça\u00a0!",
  goodToo: "C’est tout aussi bon.",
  samePlayed: "C’est le coup qui a été joué. Essayez-en un autre.",
  notThat: "Il y a mieux. Essayez un autre coup.",
  show: "Solution",
  next: "Suivant",
  more: "D’autres énigmes",
};
