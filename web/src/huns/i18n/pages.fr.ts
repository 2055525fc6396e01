import type { en } from "./pages.en";

export const fr: typeof en = {
  tutorial: "Tutoriel",
  cards: "Cartes",
  pad: "Feuille de score",
  replay: "Revoir",
  workshop: "Atelier",
  print: "Imprimer",
};
