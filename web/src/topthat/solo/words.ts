import { useWords } from "../../i18n";
import { en } from "../../i18n/topthat-solo.en";
import { fr } from "../../i18n/topthat-solo.fr";

export function useSoloWords(): typeof en {
  return useWords({ en, fr });
}
