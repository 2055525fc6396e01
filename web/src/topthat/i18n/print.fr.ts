import { french } from "../../kit/i18n/grammar";
import type { en } from "./print";

export const fr: typeof en = {
  title: "Imprimer Top That !",
  what: "Cartes",
  deck: (cards) => `Le paquet : ${french.many(cards, "carte")} à découper`,
  twoPieces: "Une fiche : deux objets",
  sheet: (difficulty) => `Une fiche : difficulté ${difficulty}`,
  otherCards: (sheet, sheets) => `Autres cartes (${sheet}/${sheets})`,
  withAnswers: "Avec les solutions",
  name: "Prénom :",
  legend: "En couleur, œil ouvert : visible. Hachuré, œil fermé : caché.",
  stars: { full: "Étoiles : avec un objet dedans.", empty: "Étoiles : sans rien dedans." },
  instruction: "Empilez les objets comme chaque carte le demande, puis dessinez votre pile dans le cadre.",
  myStack: "Ma pile",
  ownSheets: "Des fiches de ces cartes",
  answers: "Solutions",
  answersLegend:
    "Chaque solution montre sa carte, puis la pile, puis les objets dans l’ordre et le sens où on les pose. « +2 » : il existe deux autres solutions.",
};
