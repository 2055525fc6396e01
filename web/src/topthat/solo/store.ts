import { readSetting, useSetting, writeSetting } from "../../shell/setting";
import { merged, type Progress, salvage } from "./progress";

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
