import { useWords } from "../../i18n";
import { en } from "../../i18n/topthat-rules.en";
import { fr } from "../../i18n/topthat-rules.fr";

export function useRulesWords() {
  return useWords({ en, fr });
}
