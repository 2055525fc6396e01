import { useWords } from "../../i18n";
import { en } from "../../i18n/huns-rules.en";
import { fr } from "../../i18n/huns-rules.fr";

export function useRulesWords() {
  return useWords({ en, fr });
}
