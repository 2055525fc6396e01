import { useWords } from "../../kit/i18n";
import { en } from "../i18n/editor.en";
import { fr } from "../i18n/editor.fr";

export function useEditorWords(): typeof en {
  return useWords({ en, fr });
}
