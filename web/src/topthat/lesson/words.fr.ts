import { french } from "../../kit/i18n/grammar";
import type { en } from "./words";

const { many } = french;

export const fr: typeof en = {
  toRoom: "Retour au salon",
  whoIsIt: "À qui le tour\u00a0?",
  changePupil: (name) => `${name}\u00a0: passer à quelqu’un d’autre`,
  cards: "Cartes",
  card: (number) => `Carte ${number}`,
  solvedCard: (number) => `Carte ${number}, réussie`,
  solved: "Réussi\u00a0!",
  nextCard: "Carte suivante",
  allSolved: "Toutes les cartes sont réussies. Bravo\u00a0!",

  give: {
    title: "Donner une série de cartes à la classe",
    pitch: "Chaque élève les résout à son rythme, sur son écran. Seuls les hôtes voient les résultats.",
    which: "Quelles cartes",
    levels: { mixed: "De faciles à difficiles", easy: "Faciles", medium: "Moyennes", hard: "Difficiles" },
    count: "Combien",
    makeDeck: "Les paquets que vous créez sur cet appareil sont aussi proposés ici.",
    keepsLast: "La série en cours sera fermée. Ses résultats sont conservés.",
    submit: "Donner ces cartes",
  },
  newSet: "Nouvelle série",
  whichSet: "Série",
  set: (date, isOpen) => `${date} · ${isOpen ? "en cours" : "fermée"}`,
  export: "Exporter (CSV)",
  file: "classe",
  close: "Fermer la série",
  reopen: "La rouvrir",
  delete: "Supprimer",
  keep: "La garder",
  deleteTitle: "Supprimer cette série\u00a0?",
  deleteHint: "Les résultats de tous les élèves seront perdus. Exportez-les d’abord si vous en avez besoin.",

  results: "Résultats",
  legend: "Sous chaque carte, son erreur fréquente. Dans chaque case, les essais puis le temps.",
  noPupils: "Aucun élève n’est encore entré. L’invitation est dans le salon.",
  columns: { pupil: "Élève", solved: "Réussies", tries: "Essais", time: "Temps", mistake: "Erreur fréquente" },
  everyone: "Toute la classe",
  finished: (count, of) => `Ont fini\u00a0: ${count} sur ${of}`,
  effort: (isSolved, tries, time) => `${isSolved ? "Réussie" : "Pas réussie"}, ${many(tries, "essai")}, ${time}.`,
  habits: {
    topples: "Fait tomber la pile",
    missing: "Oublie un objet",
    should_be_left_out: "Ajoute un objet",
    should_be_hidden: "Montre un objet gris",
    should_be_visible: "Cache un objet en couleur",
    should_be_full: "Laisse vide un objet étoilé",
    should_be_empty: "Remplit un objet étoilé",
  },

  errors: {
    assignment_closed: "Un hôte a fermé cette série.",
    bad_deck: "Ces cartes ne peuvent pas être jouées.",
    no_assignment: "Cette série a été supprimée.",
    too_many_assignments: "Ce salon ne peut plus garder de résultats. Exportez une ancienne série, puis supprimez-la.",
  },
};
