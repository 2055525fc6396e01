import { useWords } from "../../i18n";
import { en } from "../../i18n/huns-replay.en";
import { fr } from "../../i18n/huns-replay.fr";

export function useReplayWords() {
  return useWords({ en, fr });
}
