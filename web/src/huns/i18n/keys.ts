import { useWords } from "../../kit/i18n";
import { fr } from "./keys.fr";

export const en = {
  title: "Read the table aloud",
  titleWithKeys: "Read the table aloud (the ? key lists the keys)",
  dice: "The dice",
  noDice: "No die is left",
  wagons: "My wagons",
  wagonsKey: "W",
  advice: "If your screen reader keeps these keys for itself, use its focus mode. The menu can turn them off.",
};

export const useKeyWords = () => useWords({ en, fr });
