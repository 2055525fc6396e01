// Short tunes, made by the browser: there is no file to load.
import { readSetting, useSetting } from "./setting";

/** Each note is a pitch in hertz and a length in seconds. */
const TUNES = {
  turn: [
    [659, 0.12],
    [880, 0.3],
  ],
  tap: [[330, 0.05]],
  tick: [[587, 0.08]],
  go: [[880, 0.25]],
  good: [
    [523, 0.09],
    [659, 0.09],
    [784, 0.25],
  ],
  bad: [
    [233, 0.14],
    [185, 0.3],
  ],
  win: [
    [523, 0.12],
    [659, 0.12],
    [784, 0.12],
    [1047, 0.5],
  ],
} as const;

const VOLUME = 0.18;

let context: AudioContext | undefined;

/** Browsers let a page make sound only once it has been touched. */
export function allowSound(): void {
  const unlock = () => {
    if (!globalThis.AudioContext || readSetting("muted", false)) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  };
  for (const type of ["click", "pointerup", "keydown"]) addEventListener(type, unlock);
}

/** Does nothing when the reader has muted the page. */
export function playSound(tune: keyof typeof TUNES): void {
  if (context?.state !== "running" || readSetting("muted", false)) return;
  let at = context.currentTime;
  for (const [frequency, seconds] of TUNES[tune]) {
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.01);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + seconds * 1.5);
    note.connect(envelope).connect(context.destination);
    note.start(at);
    note.stop(at + seconds * 1.5);
    at += seconds;
  }
}

export function useMuted(): [boolean, (muted: boolean) => void] {
  return useSetting("muted", false);
}
