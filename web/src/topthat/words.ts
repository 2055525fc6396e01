import { useWords } from "../i18n";
import { en } from "../i18n/topthat.en";
import { fr } from "../i18n/topthat.fr";

export type Words = typeof en;

export function useTopThatWords(): Words {
  return useWords({ en, fr });
}
