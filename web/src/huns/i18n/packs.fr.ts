import { french } from "../../kit/i18n/grammar";
import type { en } from "./packs";

const { many } = french;

export const fr: typeof en = {
  workshop: "Atelier de cartes",
  intro: "Saisissez les cartes de votre boîte ou inventez les vôtres, puis jouez avec, ici ou sur papier.",
  toShelf: "Mes paquets",
  editIt: "Modifier une copie",
  mend: "Corriger dans l’éditeur",
  download: "Pour un tableur\u00a0:",
  checkHint:
    "Vous pouvez aussi travailler dans un tableur. Téléchargez un de nos paquets comme point de départ, puis importez votre fichier ou déposez-le sur cette page\u00a0: Excel, LibreOffice, CSV ou TOML, ou un ZIP avec ses images. Un fichier valide rejoint vos paquets.",
  formats: { xlsx: "Excel", csv: "CSV", toml: "TOML" },
  open: "Importer un paquet",
  reading: "Lecture du fichier…",
  sound: "Aucune erreur.",
  tooLarge: "Un paquet ne peut pas dépasser 1\u00a0Mo, ou 32\u00a0Mo pour un ZIP avec des images.",
  mistakes: (count) => `${many(count, "erreur")} à corriger`,
  row: (row) => `ligne ${row}`,
  column: (column) => `colonne «\u00a0${column}\u00a0»`,
  wholePack: "Tout le paquet",
  suggestion: (word) => `Vouliez-vous dire «\u00a0${word}\u00a0»\u00a0?`,
  standard: "Paquet standard",
  firstEdition: "Première édition",
  unnamed: "Paquet sans nom",
  printIt: "Imprimer",
  playIt: "Jouer avec ce paquet",
  language: "Langue des cartes",
  decks: { blue: "équipements", red: "razzias", green: "mercenaires", black: "fléaux", yellow: "trésors" },
  textOnly: "Texte libre\u00a0: sur papier seulement",
  textOnlyCount: (count) =>
    count === 1
      ? "1 carte est en texte libre\u00a0: elle s’imprime, mais est écartée des parties sur écran."
      : `${count} cartes sont en texte libre\u00a0: elles s’impriment, mais sont écartées des parties sur écran.`,
  onlyText: (deck) =>
    `Ce paquet n’est pas jouable ici\u00a0: à 2 joueurs, la pioche des ${deck} n’a que des cartes en texte libre.`,
  pack: "Cartes\u00a0:",
  see: "Voir les cartes",
  seeOrBan: "Voir ou écarter des cartes",
  fromShelf: "Prendre un paquet de mon étagère",
  useStandard: "Revenir au paquet standard",
  useFirstEdition: "Prendre la première édition",
  ban: "Écarter",
  banned: "Écartée",
  bannedCards: (count, names) =>
    `${many(count, "carte écartée", "cartes écartées")}\u00a0: ${names.join(", ")}${count > names.length ? "…" : ""}`,
  lastCard: (deck) => `La pioche des ${deck} doit garder une carte pour 2 joueurs.`,
  printTitle: "Imprimer et jouer",
  contents: (cards, wagons) =>
    `${many(cards, "carte")} de 63 × 88\u00a0mm${wagons ? ` et ${many(wagons, "chariot")}` : ""}`,
  anyPlayers: "2 à 4 joueurs",
  marks:
    "Les cartes marquées 3+ servent à partir de trois joueurs, celles marquées 4 à quatre. Une carte dont les valeurs en dépendent existe en plusieurs versions.",
  withBacks: "Avec les dos",
  bothSides: "Imprimez en recto verso (bord long), à taille réelle.",
};
