import { useWords } from "../../kit/i18n";
import { en } from "../i18n/tutorial.en";
import { fr } from "../i18n/tutorial.fr";

export const useTutorialWords = () => useWords({ en, fr });
