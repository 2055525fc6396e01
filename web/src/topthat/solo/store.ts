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

export function solving(card: string, hinted: boolean): Partial<Progress> {
  return hinted ? { solved: [card] } : { unaided: [card] };
}
