import { useWords } from "../../i18n";
import { en } from "../../i18n/huns-score.en";
import { fr } from "../../i18n/huns-score.fr";

export function useScoreWords() {
  return useWords({ en, fr });
}
