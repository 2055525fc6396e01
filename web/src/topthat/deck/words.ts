import { useWords } from "../../kit/i18n";
import { en } from "../i18n/deck.en";
import { fr } from "../i18n/deck.fr";

export function useDeckWords(): typeof en {
  return useWords({ en, fr });
}
