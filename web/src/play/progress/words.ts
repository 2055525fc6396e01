import { useWords } from "../../kit/i18n";
import { en } from "../i18n/progress.en";
import { fr } from "../i18n/progress.fr";

export function useProgressWords(): typeof en {
  return useWords({ en, fr });
}
