import type { en } from "./soloPlayers";

export const fr: typeof en = {
  who: "Qui joue\u00a0?",
  change: (name) => `${name} joue. Changer de joueur`,
  noName: "Sans nom",
  add: "Ajouter un joueur",
  why: "Chacun a ses défis, ses cadeaux et ses chronos.",
  ownerKeeps: (name) => `Ce qui est déjà gagné reste à ${name}, que vous pourrez renommer.`,
  name: "Prénom",
  addThem: "Ajouter",
  edit: (name) => `Renommer ou retirer ${name}`,
  save: "Enregistrer",
  giveTo: "Ou ajouter cette progression à\u00a0:",
  removeThem: "Retirer ce joueur",
  removeTitle: (name) => `Retirer ${name}\u00a0?`,
  removeHint:
    "Ses défis, cadeaux, jours et chronos seront effacés de cet appareil. Seul un fichier enregistré pourra les rendre.",
  keep: "Garder",
  remove: "Retirer",
};
