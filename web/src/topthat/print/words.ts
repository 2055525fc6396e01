import { useWords } from "../../kit/i18n";
import { en } from "../i18n/print.en";
import { fr } from "../i18n/print.fr";

export function usePrintWords(): typeof en {
  return useWords({ en, fr });
}
