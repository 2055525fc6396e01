import { useWords } from "../kit/i18n";
import { en } from "./i18n/table.en";
import { fr } from "./i18n/table.fr";

export type Words = typeof en;

export function useTopThatWords(): Words {
  return useWords({ en, fr });
}
