import { useWords } from "../../i18n";
import { en } from "../../i18n/huns-tutorial.en";
import { fr } from "../../i18n/huns-tutorial.fr";

export const useTutorialWords = () => useWords({ en, fr });
