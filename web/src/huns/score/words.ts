import { useWords } from "../../kit/i18n";
import { en } from "../i18n/score.en";
import { fr } from "../i18n/score.fr";

export function useScoreWords() {
  return useWords({ en, fr });
}
