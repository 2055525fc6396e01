import type { en } from "./pad";

export const fr: typeof en = {
  pad: "Feuille de score de Huns",
  playerCount: "Nombre de joueurs",
  players: (count) => `${count} joueurs`,
  nameOf: (number) => `Nom du joueur ${number}`,
  blank: "Comptez ce que chacun possède.",
  counted: "Tout est compté\u00a0: qui gagne\u00a0?",
  notACount: (most) => `Saisissez un nombre entier de 0 à ${most}.`,
  each: (points) => `${points} PV pièce`,
  more: (label) => `${label}\u00a0: ajouter 1`,
  fewer: (label) => `${label}\u00a0: retirer 1`,
  symbols: { horse: "Cheval", bow: "Arc", yurt: "Yourte", sun: "Soleil" },
  clear: "Remettre à zéro",
  restore: "Rétablir les comptes",

  countIn: (room) => `Compter la partie dans ${room}`,
  whoPlays: (room) => `Qui joue, dans ${room}\u00a0?`,
  player: (number) => `Joueur ${number}`,
  choose: "Choisir…",
  notPicked: "Choisissez un membre pour chaque joueur.",
  addMember: "Ajouter quelqu’un sans appareil",
  add: "Ajouter",
  addHint: "Cette personne devient membre du salon, avec son propre classement.",
  onlyDealer:
    "Seul un hôte, ou qui choisit les jeux, peut compter une partie dans ce salon. Votre feuille est conservée.",
  noRoom: "Impossible d’ouvrir ce salon. Votre feuille est conservée.",
  reaching: "Ouverture du salon…",
  entered: (room) => `Cette partie compte dans ${room}.`,
  voided: "Un hôte a retiré cette partie du classement.",
  toRoom: "Retour au salon",
  correct: "La retirer pour la corriger",
};
