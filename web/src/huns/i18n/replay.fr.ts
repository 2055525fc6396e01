import type { en } from "./replay";

export const fr: typeof en = {
  intro: "Parcourez coup par coup une partie enregistrée, ici ou ailleurs, avec toutes les cartes piochées.",
  replayOf: (names) => `La partie entre ${names}`,
  unfinished: "L’enregistrement s’arrête avant la fin de la partie.",
  scores: "Scores",
  drawn: "Cartes piochées",
  position: "Moment de la partie",
  stepOf: (step, count) => `Coup ${step} sur ${count}`,
  play: "Lecture",
  pause: "Pause",
  strides: { move: "coup", turn: "tour", round: "manche" },
  previous: { move: "Coup précédent", turn: "Tour précédent", round: "Manche précédente" },
  next: { move: "Coup suivant", turn: "Tour suivant", round: "Manche suivante" },
  keys: "← → un coup, avec Maj un tour. Page préc. et Page suiv.\u00a0: une manche. Espace\u00a0: lecture.",
};
