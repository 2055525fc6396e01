// What the progress file carries of this game.
import { type ProgressPart, part } from "../play/progress/part";
import { drafts } from "./editor/drafts";
import { en } from "./i18n/game";
import { fr } from "./i18n/game.fr";
import { PUZZLE_PARTS } from "./puzzles/carried";
import { journey } from "./road/journey";
import { hintedGames, pars, progress, tutorialPlace } from "./solo/progress";

export const CARRIED: ProgressPart[] = [
  part(progress, {
    inFirstFile: (file) => file.huns,
    counts: ({ games, dailies }, language) => [
      [games.length, { en, fr }[language].carried.games],
      [dailies.length, { en, fr }[language].carried.dailies],
    ],
  }),
  part(journey, { counts: ({ games }, language) => [[games.length, { en, fr }[language].carried.road]] }),
  part(hintedGames),
  ...PUZZLE_PARTS,
  part(pars),
  part(tutorialPlace),
  part(drafts, { counts: (kept, language) => [[kept.length, { en, fr }[language].carried.drafts]] }),
];
