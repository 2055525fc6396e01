import { french } from "../../kit/i18n/grammar";
import type { en } from "./solo";

const { many } = french;

export const fr: typeof en = {
  puzzle: (number) => `Défi ${number}`,
  allPuzzles: "Tous les défis",
  solvedOf: (solved, all) => `${many(solved, "réussi")} sur ${all}`,
  start: "Commencer",
  marks: { open: "pas encore réussi", solved: "réussi avec un indice", unaided: "réussi sans indice" },
  ideas: {
    stack: { title: "Empiler", lesson: "En couleur : on doit le voir en entier." },
    hide: { title: "Cacher", lesson: "En gris : cachez-le dans un autre objet." },
    fill: { title: "Remplir", lesson: "Des étoiles : mettez un objet dedans." },
    three: { title: "Trois objets", lesson: "À vous de trouver l’ordre." },
    three_stars: { title: "La bonne cachette", lesson: "Les étoiles montrent où va l’objet gris." },
    hide_two: { title: "En cacher deux", lesson: "Deux objets peuvent partager une cachette." },
    nest: { title: "Poupées russes", lesson: "Gris et étoilé : caché, et plein aussi." },
    four: { title: "Quatre objets", lesson: "Rien ne tient sur le lapin." },
    four_hidden: { title: "Quatre, bien cachés", lesson: "À moitié couvert, c’est déjà caché." },
    four_nested: { title: "Quatre, emboîtés", lesson: "Remplissez le petit, puis cachez-le." },
    five: { title: "Les cinq objets", lesson: "Ouverture en bas, un objet coiffe les autres." },
    five_nested: { title: "Le grand final", lesson: "Tout ce que vous savez, d’un seul coup." },
  },
  emptyLessons: {
    three_stars: "Des étoiles : il reste vide. Cachez l’objet gris ailleurs.",
    nest: "Gris et étoilé : caché, sans rien dedans.",
    four_nested: "Cachez l’objet étoilé, et laissez-le vide.",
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

  saveProgress: "Enregistrer ma progression",
};
