import { useWords } from "../../kit/i18n";
import { en } from "../i18n/analysis.en";
import { fr } from "../i18n/analysis.fr";

export function useAnalysisWords(): typeof en {
  return useWords({ en, fr });
}
