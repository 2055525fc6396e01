import { french } from "../../kit/i18n/grammar";
import type { en } from "./words";

const { many } = french;
const points = (count: number) => `${count}\u00a0PV`;

export const fr: typeof en = {
  title: "Énigmes",
  pitch: "Un tour tiré d’une vraie partie. Marquez tout ce qu’il peut rapporter, sans compter sur la chance.",
  daily: "L’énigme du jour",
  solve: "La résoudre",
  solvedToday: "Résolue. Il y en aura une autre demain.",
  again: "La rejouer",
  grades: ["Facile", "Moyen", "Difficile"],
  practice: "Entraînement",
  solvedOf: (count, all) => `${many(count, "résolue")} sur ${all}`,
  play: "Jouer",
  mistakes: "Vos erreurs",
  noMistakes:
    "Ouvrez l’analyse du coach après une partie. Vos erreurs reviendront ici, jusqu’à ce que vous les évitiez.",
  due: (count) => `${many(count, "erreur")} à corriger aujourd’hui.`,
  nextDue: (day) => `Rien pour aujourd’hui. La prochaine revient le ${day}.`,
  putRight: "Les corriger",
  mistake: "Votre erreur",
  drop: "Retirer celle-ci",

  numbered: (number) => `Énigme ${number}`,
  goal: "Marquez le plus possible ce tour-ci.",
  target: (best) => `Vous pouvez gagner ${points(best)}.`,
  soFar: (gained, best) => `Pour l’instant\u00a0: ${gained} sur ${points(best)}.`,
  solved: "Résolue\u00a0!",
  noBetter: (best) => `Vous gagnez ${points(best)}, et on ne peut pas faire mieux.`,
  short: "Il y a mieux.",
  shortBy: (gained, best) => `Cela fait ${gained} sur ${points(best)}.`,
  step: (number, count) => `Solution, ${number} sur ${count}`,
  shown: "Voilà la solution.",
  gains: (best) => `Elle rapporte ${points(best)}.`,
  justOne: (deed) => `${deed}, d’une seule richesse`,
  show: "Solution",
  playIt: "Jouer ce coup",
  retry: "Réessayer",
  restart: "Recommencer",
  next: "Énigme suivante",
  all: "Les énigmes",
  counted: (count) => many(count, "énigme de Huns", "énigmes de Huns"),
  countedMistakes: (count) => many(count, "erreur à corriger", "erreurs à corriger"),
};
