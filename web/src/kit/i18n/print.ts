import { useWords } from "./index";
import { fr } from "./print.fr";

export const en = {
  paper: "Paper",
  papers: { a4: "A4", letter: "Letter" },
  print: "Print",
  advice: "Print on one side, at actual size. Black and white works too.",
  ruler: "The ruler on each sheet must measure 50 mm; if not, set the scale to 100% and the margins to none.",
};

export const usePaperWords = () => useWords({ en, fr });
