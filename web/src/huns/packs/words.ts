import { useWords } from "../../kit/i18n";
import { en } from "../i18n/packs.en";
import { fr } from "../i18n/packs.fr";

export function usePackWords() {
  return useWords({ en, fr });
}
