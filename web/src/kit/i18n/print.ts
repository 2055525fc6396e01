import { useWords } from "./index";
import { fr } from "./print.fr";

export const en = {
  paper: "Paper",
  papers: { a4: "A4", letter: "Letter" },
  print: "Print",
  advice: "Print on one side, at actual size. Black and white works too.",
  ruler: "The ruler on each sheet must measure 50 mm; if not, set the scale to 100% and the margins to none.",
  saveImages: (count: number) => (count > 1 ? `Save ${count} images (ZIP)` : "Save as an image (PNG)"),
  drawing: "Drawing the images…",
  notDrawn: "The images could not be drawn. Check your connection, then try again.",
};

export const usePaperWords = () => useWords({ en, fr });
