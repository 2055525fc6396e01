import { french } from "../../kit/i18n/grammar";
import type { en } from "./packs";

const { many } = french;

export const fr: typeof en = {
  workshop: "Atelier de cartes",
  intro: "Saisissez les cartes de votre boîte ou inventez les vôtres, puis jouez avec, ici ou sur papier.",
  toEditor: "Inventer des cartes dans l’éditeur",
  orSheet: "Ou travaillez dans un tableur\u00a0:",
  editIt: "Modifier",
  download: "1. Partez du paquet standard",
  downloadHint: "Une carte par ligne, à modifier dans un tableur. Son texte et ses icônes découlent de ses effets.",
  formats: { xlsx: "Excel", csv: "CSV", toml: "TOML" },
  check: "2. Vérifiez votre fichier",
  checkHint:
    "Excel, LibreOffice, CSV ou TOML, 1\u00a0Mo au plus. Vous pouvez aussi le déposer sur cette page. Le serveur conserve les paquets valides.",
  open: "Importer un paquet",
  reading: "Lecture du fichier…",
  sound: "Aucune erreur.",
  tooLarge: "Un paquet ne peut pas dépasser 1\u00a0Mo.",
  mistakes: (count) => `${many(count, "erreur")} à corriger`,
  row: (row) => `ligne ${row}`,
  column: (column) => `colonne «\u00a0${column}\u00a0»`,
  wholePack: "Tout le paquet",
  suggestion: (word) => `Vouliez-vous dire «\u00a0${word}\u00a0»\u00a0?`,
  standard: "Paquet standard",
  firstEdition: "Première édition",
  edition: "Édition",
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
  useStandard: "Revenir au paquet standard",
  useFirstEdition: "Prendre la première édition",
  ban: "Écarter",
  banned: "Écartée",
  bannedCards: (count, names) =>
    `${many(count, "carte écartée", "cartes écartées")}\u00a0: ${names.join(", ")}${count > names.length ? "…" : ""}`,
  lastCard: (deck) => `La pioche des ${deck} doit garder une carte pour 2 joueurs.`,
  printTitle: "Imprimer et jouer",
  contents: (cards, wagons) => `${many(cards, "carte")} de 63 × 88\u00a0mm et ${many(wagons, "chariot")}`,
  anyPlayers: "2 à 4 joueurs",
  marks:
    "Les cartes marquées 3+ servent à partir de trois joueurs, celles marquées 4 à quatre. Une carte dont les valeurs en dépendent existe en plusieurs versions.",
  needsServer: "Pour créer vos propres cartes, il faut un serveur.",
  withBacks: "Avec les dos",
  bothSides: "Imprimez en recto verso (bord long), à taille réelle.",
};
