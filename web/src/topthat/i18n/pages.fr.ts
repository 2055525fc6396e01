import type { en } from "./pages.en";

export const fr: typeof en = {
  tutorial: "Tutoriel",
  puzzles: "Parcours",
  daily: "Défi du jour",
  run: "Chrono",
  print: "Imprimer",
};
