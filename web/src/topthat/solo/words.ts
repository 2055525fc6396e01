import { useWords } from "../../kit/i18n";
import { en } from "../i18n/solo.en";
import { fr } from "../i18n/solo.fr";

export function useSoloWords(): typeof en {
  return useWords({ en, fr });
}
