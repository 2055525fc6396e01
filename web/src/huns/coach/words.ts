import { useWords } from "../../i18n";
import { en } from "../../i18n/huns-coach.en";
import { fr } from "../../i18n/huns-coach.fr";

export function useCoachWords() {
  return useWords({ en, fr });
}
