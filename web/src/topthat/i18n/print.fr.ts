import type { en } from "./print.en";

export const fr: typeof en = {
  title: "Imprimer Top That !",
  what: "Cartes",
  deck: (cards) => `Le paquet : ${cards} cartes à découper`,
  twoPieces: "Une fiche : deux objets",
  sheet: (difficulty) => `Une fiche : difficulté ${difficulty}`,
  otherCards: (sheet, sheets) => `Autres cartes (${sheet}/${sheets})`,
  withAnswers: "Avec les solutions",
  name: "Prénom :",
  legend: "En couleur, œil ouvert : visible. Hachuré, œil fermé : caché. Étoiles : avec un objet dedans.",
  answers: "Solutions",
  answersLegend:
    "Posez les objets de gauche à droite, dans le sens du dessin. « +2 » : il existe deux autres solutions.",
};
