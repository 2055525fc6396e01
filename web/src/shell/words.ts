import { useWords } from "../i18n";
import { en } from "../i18n/shell.en";
import { fr } from "../i18n/shell.fr";

export function useShellWords() {
  return useWords({ en, fr });
}
