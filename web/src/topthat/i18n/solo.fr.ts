import { french } from "../../shell/i18n/grammar";
import type { en } from "./solo.en";

const { many } = french;

export const fr: typeof en = {
  puzzles: "Parcours",
  puzzle: (number) => `Défi ${number}`,
  allPuzzles: "Tous les défis",
  solvedOf: (solved, all) => `${many(solved, "réussi")} sur ${all}`,
  start: "Commencer",
  resume: (number) => `Jouer le défi ${number}`,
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

  hint: "Indice",
  takeBack: (drop) => `Reprendre ${drop}`,
  callNow: "C’est prêt : appuyez sur « Top That ! »",
  unreachable: "Le serveur ne répond pas. Votre pile reste là : réessayez.",
  solved: "Bravo !",
  next: "Suivant",

  tutorial: (step, steps) => `Tutoriel ${step}/${steps}`,
  skip: "Passer",
  toPuzzles: "Place aux défis",

  daily: "Défi du jour",
  streak: (days) => (days > 0 ? `${many(days, "jour")} de suite` : "Lancez une série"),
  longestStreak: (days) => `Record : ${many(days, "jour")}`,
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

  progress: "Votre progression",
  progressNote:
    "Elle reste dans ce navigateur, qui peut l’oublier\u00a0: un iPhone le fait parfois après une semaine d’absence. Charger un fichier la complète, sans rien effacer.",
  save: "Enregistrer un fichier",
  saveProgress: "Enregistrer ma progression",
  load: "Charger un fichier",
  loaded: (puzzles, days, times) => `Ajout : ${many(puzzles, "défi")}, ${many(days, "jour")}, ${times} temps.`,
  refusals: {
    tooLarge: "Ce fichier dépasse 1 Mo : c’est trop pour une progression.",
    unreadable:
      "Ce fichier est abîmé, n’est pas une progression, ou n’est ni en UTF-8 ni en UTF-16 avec BOM. Enregistrez-le à nouveau sur l’autre appareil.",
    foreign: "Ce fichier n’est pas une progression de Top That.",
    newer: "Ce fichier vient d’une version plus récente de Tablée. Mettez celle-ci à jour, puis réessayez.",
    damaged: "Ce fichier de progression est abîmé. Enregistrez-le à nouveau sur l’autre appareil.",
  },
  unchanged: "Votre progression n’a pas changé.",
};
