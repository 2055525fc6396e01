import { french } from "../../kit/i18n/grammar";
import type { en } from "./solo";

const { many } = french;

export const fr: typeof en = {
  puzzle: (number) => `Défi ${number}`,
  allPuzzles: "Tous les défis",
  solvedOf: (solved, all) => `${many(solved, "réussi")} sur ${all}`,
  start: "Commencer",
  marks: { open: "pas encore réussi", solved: "réussi avec un indice", unaided: "réussi sans indice" },
  lessons: {
    stack: "En couleur : on doit le voir en entier.",
    hide: "En gris : cachez-le dans un autre objet.",
    full: "Des étoiles : mettez un objet dedans.",
    empty: "Des étoiles : il reste vide. Cachez l’objet gris ailleurs.",
  },

  hint: "Indice",
  takeBack: (drop) => `Reprendre ${drop}`,
  callNow: "C’est prêt : appuyez sur « Top That ! »",
  unreachable: "Le serveur ne répond pas. Votre pile reste là, et l’attend…",
  solved: "Bravo !",
  next: "Suivant",

  tutorial: (step, steps) => `Tutoriel ${step}/${steps}`,
  skip: "Passer",
  toPuzzles: "Place aux défis",

  daily: "Défi du jour",
  comeBack: "Réussi ! À demain pour le prochain.",
  newDay: "Résolu\u00a0! Un nouveau jour a déjà commencé.",
  todays: "Défi d’aujourd’hui",

  run: "Contre la montre",
  runRules: (cards, seconds) => `${cards} cartes, le plus vite possible. Une erreur ou un indice coûte ${seconds} s.`,
  levels: { easy: "Facile", medium: "Moyen", hard: "Difficile" },
  cardOf: (card, cards) => `Carte ${card}/${cards}`,
  bests: (level) => `Meilleurs temps : ${level}`,
  noBest: "Pas encore de temps",
  yourTime: (time) => `Votre temps : ${time}`,
  newBest: "Nouveau record !",
  stop: "Arrêter",
  stopTitle: "Arrêter cette course\u00a0?",
  stopHint: "Son temps ne comptera pas. Le chrono tourne toujours.",
  goOn: "Continuer",
};
