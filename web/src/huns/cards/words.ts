import { useWords } from "../../i18n";
import { en } from "../../i18n/huns-catalogue.en";
import { fr } from "../../i18n/huns-catalogue.fr";

export function useCatalogueWords() {
  return useWords({ en, fr });
}
