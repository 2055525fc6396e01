import type { ProgressPart } from "../../shell/game";
import { readSetting, useSetting, writeSetting } from "../../shell/setting";
import { en } from "../i18n/game.en";
import { fr } from "../i18n/game.fr";
import { CHECKS, merged, type Progress, runKey, salvage } from "./progress";

const KEY = "topthat.progress";

/** The setting that says the tutorial was finished or skipped. */
export const TUTORED = "topthat.tutored";

export function useProgress(): Progress {
  return salvage(useSetting(KEY, {})[0]);
}

/** Reads the storage again first, since another tab may have added to it. */
export function addProgress(gain: Partial<Progress>): Progress {
  const progress = merged(salvage(readSetting(KEY, {})), gain);
  writeSetting(KEY, progress);
  return progress;
}

export const progressPart: ProgressPart = {
  formerFormat: "tablee-topthat-progress",
  save: () => salvage(readSetting(KEY, {})),
  isSound: (file) =>
    Object.entries(CHECKS).every(([list, check]) => {
      const entries = file[list];
      return Array.isArray(entries) && entries.every(check);
    }),
  load(file, language) {
    const before = salvage(readSetting(KEY, {}));
    const { solved, days, runs } = addProgress(salvage(file));
    const known = new Set(before.runs.map(runKey));
    const times = runs.filter((run) => !known.has(runKey(run))).length;
    return { en, fr }[language].gains(solved.length - before.solved.length, days.length - before.days.length, times);
  },
};

/** The cards on which a hint was taken since they were last solved. */
const HINTED = "topthat.hinted";

const hintedCards = () => readSetting<string[]>(HINTED, []);

export function noteHint(card: string): void {
  writeSetting(HINTED, [...new Set([...hintedCards(), card])]);
}

/** What solving it now adds. The next try starts afresh. */
export function solving(card: string): Partial<Progress> {
  const hinted = hintedCards().includes(card);
  writeSetting(
    HINTED,
    hintedCards().filter((each) => each !== card),
  );
  return hinted ? { solved: [card] } : { unaided: [card] };
}
