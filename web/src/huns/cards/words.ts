import { useWords } from "../../kit/i18n";
import { en } from "../i18n/catalogue.en";
import { fr } from "../i18n/catalogue.fr";

export function useCatalogueWords() {
  return useWords({ en, fr });
}
