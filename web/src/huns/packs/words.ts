import { useWords } from "../../i18n";
import { en } from "../../i18n/huns-packs.en";
import { fr } from "../../i18n/huns-packs.fr";

export function usePackWords() {
  return useWords({ en, fr });
}
