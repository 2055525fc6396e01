// What this device remembers of talk. It holds no name and no text.
import * as v from "valibot";
import type { Speaker } from "../../generated/talk";
import { stored } from "../../kit/stored";

const MOST = 200;

const muted = stored("talk.muted", v.array(v.string()), []);
const read = stored("talk.read", v.array(v.tuple([v.string(), v.number()])), []);

const keysOf = (circle: string, { ids }: Speaker) => ids.map((id) => `${circle} ${id}`);

export const isMuted = (circle: string, speaker: Speaker) =>
  keysOf(circle, speaker).some((key) => muted.value.includes(key));

export function setMuted(circle: string, speaker: Speaker, isOn: boolean): void {
  const keys = keysOf(circle, speaker);
  muted.set([...muted.value.filter((key) => !keys.includes(key)), ...(isOn ? keys : [])].slice(-MOST));
}

/** The time of the last line that was read at a table or in a room. */
export const readUpTo = (place: string) => read.value.find(([id]) => id === place)?.[1] ?? 0;

export function markRead(place: string, ms: number): void {
  if (ms <= readUpTo(place)) return;
  read.set([...read.value.filter(([id]) => id !== place).slice(-MOST), [place, ms]]);
}
