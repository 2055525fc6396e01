// What the progress file carries of this game.
import type { Language } from "../kit/i18n";
import { type ProgressPart, part } from "../play/progress/part";
import { en } from "./i18n/game";
import { fr } from "./i18n/game.fr";
import { decks } from "./kept";
import type { Progress } from "./solo/earned";
import { named, unnamedProgress, unnamedTutored } from "./solo/players/roster";

function counts(all: Progress[], language: Language): [number, (count: number) => string][] {
  const words = { en, fr }[language].carried;
  const total = (kind: keyof Progress) => all.reduce((sum, each) => sum + each[kind].length, 0);
  return [
    [total("solved"), words.puzzles],
    [total("unaided"), words.stars],
    [total("days"), words.days],
    [total("runs"), words.runs],
  ];
}

export const CARRIED: ProgressPart[] = [
  part(unnamedProgress, {
    formerFormat: "tablee-topthat-progress",
    inFirstFile: (file) => file,
    counts: (progress, language) => counts([progress], language),
  }),
  part(named, {
    counts: (byId, language) => {
      const all = Object.values(byId).map(({ progress }) => progress);
      return [[all.length, { en, fr }[language].carried.players], ...counts(all, language)];
    },
  }),
  part(decks, { counts: ({ length }, language) => [[length, { en, fr }[language].carried.decks]] }),
  part(unnamedTutored),
];
