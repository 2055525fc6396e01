import { part } from "../../play/progress/part";
import { ownMistakes } from "../coach/mistakes";
import { puzzleProgress } from "./progress";
import { en } from "./words";
import { fr } from "./words.fr";

export const PUZZLE_PARTS = [
  part(puzzleProgress, { counts: ({ solved }, language) => [[solved.length, { en, fr }[language].counted]] }),
  part(ownMistakes, { counts: ({ waiting }, language) => [[waiting.length, { en, fr }[language].countedMistakes]] }),
];
