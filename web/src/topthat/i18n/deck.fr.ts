import { french } from "../../kit/i18n/grammar";
import type { en } from "./deck";
import { fr as rules } from "./rules.fr";

const { many } = french;

export const fr: typeof en = {
  title: "Créer un paquet",
  how: "Touchez un objet pour le mettre sur la carte. Touchez-le encore pour le cacher, puis pour l’étoiler.",
  pieces: rules.goal.pieces,
  leftOut: "de côté",
  tooFew: "Il faut au moins deux objets sur une carte.",
  unsolvable: "Cette carte n’a pas de solution.",
  solvable: (answers) => `Elle est faisable : ${many(answers, "solution")}.`,
  add: "Ajouter au paquet",
  already: "Déjà dans le paquet",
  isFull: "Le paquet est complet",
  deck: (cards) => `Le paquet : ${many(cards, "carte")}`,
  none: "Pas encore de carte.",
  remove: (number) => `Reprendre la carte ${number}`,
  setAside: "Sans solution : non jouée",
  linked: "Ce paquet vient d’un lien. Les vôtres n’ont pas changé.",
  keep: "Garder ce paquet",
  yourDecks: "Vos paquets",
  numbered: (number, cards) => `Paquet ${number}\u00a0: ${many(cards, "carte")}`,
  newDeck: "Un nouveau paquet",
  delete: "Supprimer",
  deleting: "Supprimer ce paquet\u00a0?",
  deleted: (cards) => `Il contient ${many(cards, "carte")}. Seul son lien permettrait de le retrouver.`,
  keepIt: "Le garder",
  unread: (cards) => `Ce lien contient ${many(cards, "carte illisible", "cartes illisibles")}.`,
  race: "Faire la course avec",
  print: "L’imprimer",
  link: "Le lien du paquet",
  scan: "Qui ouvre ce lien reçoit une copie du paquet.",
};
