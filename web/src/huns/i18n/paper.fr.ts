import type { en } from "./paper";

export const fr: typeof en = {
  which: "À imprimer",
  scopes: {
    all: "Tout le paquet",
    unprinted: "Ce qui a changé depuis l’impression",
    own: "Ce qui diffère du paquet standard",
    chosen: "Les cartes de mon choix",
  },
  nothing: {
    all: "Ce paquet n’a pas encore de carte.",
    unprinted: "Rien n’a changé depuis que vous avez imprimé ces cartes.",
    own: "Toutes les cartes sont celles du paquet standard.",
    chosen: "Aucune carte n’est encore choisie.",
  },
  lostPictures: "Des images ont été supprimées ou n’ont pas pu être chargées. Un dessin les remplace.",
  choose: "Choisir des cartes",
  all: "Toutes",
  none: "Aucune",
  done: (count) => `Terminé (${count} ${count > 1 ? "choisies" : "choisie"})`,
  wagon: (number) => `Chariot ${number}`,
  back: "dos",
  wagons: "chariots",
  withBleed: "Avec 3\u00a0mm de fond perdu",
  cameOut: "L’impression est réussie\u00a0? La prochaine fois, vous pourrez n’imprimer que ce qui a changé.",
  markPrinted: "Marquer comme imprimées",
};
