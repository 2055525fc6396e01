import { useWords } from "../../kit/i18n";
import { en } from "../i18n/coach.en";
import { fr } from "../i18n/coach.fr";

export function useCoachWords() {
  return useWords({ en, fr });
}
