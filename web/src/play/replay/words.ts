import { useWords } from "../../kit/i18n";
import { en } from "../i18n/replay.en";
import { fr } from "../i18n/replay.fr";

export function useRecordWords() {
  return useWords({ en, fr });
}
