import { useWords } from "../../kit/i18n";
import { en } from "../i18n/rules.en";
import { fr } from "../i18n/rules.fr";

export function useRulesWords() {
  return useWords({ en, fr });
}
