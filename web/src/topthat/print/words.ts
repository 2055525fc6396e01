import { useWords } from "../../i18n";
import { en } from "../../i18n/topthat-print.en";
import { fr } from "../../i18n/topthat-print.fr";

export function usePrintWords(): typeof en {
  return useWords({ en, fr });
}
