import type { en } from "./words";

export const fr: typeof en = {
  title: "Le paquet Huns du salon",
  about: "Les cartes ajoutées ici seront dans les prochaines parties de Huns du salon. Il y a de la place pour 40.",
  none: "Personne n’a encore ajouté de carte.",
  invent: "Inventer une carte",
  add: "Ajouter au paquet du salon",
  save: "Enregistrer la carte",
  madeBy: (name, date) => `Par ${name}, le ${date}`,
  onlyText: "Texte seul\u00a0: imprimée, mais pas distribuée",
  change: "Modifier",
  remove: "Retirer",
  reallyRemove: "Retirer pour tout le monde",
  keep: "La garder",
  printNew: "Imprimer les nouvelles cartes",
  printAll: "Imprimer tout le paquet",
  copy: "Copier sur mon étagère",
  startsFrom: (name) => `Paquet de départ\u00a0: ${name === null ? "le paquet standard" : `«\u00a0${name}\u00a0»`}.`,
  startFrom: "Partir d’un autre paquet",
  standard: "Partir du paquet standard",
  use: (cards) =>
    `Jouer avec le paquet du salon${cards ? ` (${cards} ${cards > 1 ? "nouvelles cartes" : "nouvelle carte"})` : ""}`,
  another: "Pour choisir un autre paquet, ouvrez les options.",
  errors: {
    bad_base: "Le paquet du salon est illisible. Un hôte peut le faire partir d’un autre.",
    bad_card: "Cette carte contient une erreur. Corrigez-la d’abord.",
    base_too_large: "Le paquet d’un salon part de 180 cartes au plus.",
    card_removed: "Cette carte a été retirée du paquet du salon.",
    room_pack_full: "Le paquet du salon est plein. Retirez d’abord une carte.",
    too_many_copies: "Une carte du paquet du salon a 3 exemplaires au plus.",
  },
};
