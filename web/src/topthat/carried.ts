// What the progress file carries of this game.
import { type ProgressPart, part } from "../play/progress/part";
import { en } from "./i18n/game";
import { fr } from "./i18n/game.fr";
import { decks } from "./kept";
import { progress, tutored } from "./solo/progress";

export const CARRIED: ProgressPart[] = [
  part(progress, {
    formerFormat: "tablee-topthat-progress",
    inFirstFile: (file) => file,
    counts: ({ solved, unaided, days, runs }, language) => {
      const words = { en, fr }[language].carried;
      return [
        [solved.length, words.puzzles],
        [unaided.length, words.stars],
        [days.length, words.days],
        [runs.length, words.runs],
      ];
    },
  }),
  part(decks, { counts: ({ length }, language) => [[length, { en, fr }[language].carried.decks]] }),
  part(tutored),
];
