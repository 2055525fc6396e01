// Short tunes, made by the browser: there is no file to load.
import * as v from "valibot";
import { stored } from "./stored";

/** Each note is a pitch in hertz and a length in seconds. */
const TUNES = {
  turn: [
    [659, 0.12],
    [880, 0.3],
  ],
  tap: [[330, 0.05]],
  // Each piece lands with its own note: the bigger, the deeper.
  hat: [[196, 0.09]],
  cup: [[262, 0.08]],
  tube: [[330, 0.07]],
  rabbit: [[440, 0.06]],
  coin: [
    [1319, 0.03],
    [1760, 0.09],
  ],
  flip: [
    [392, 0.03],
    [587, 0.05],
  ],
  lift: [
    [440, 0.03],
    [294, 0.05],
  ],
  topple: [
    [440, 0.16],
    [349, 0.08],
    [262, 0.07],
    [294, 0.06],
    [175, 0.06],
    [131, 0.18],
  ],
  card: [
    [784, 0.09],
    [1047, 0.09],
    [1319, 0.3],
  ],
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

export type Tune = keyof typeof TUNES;

const VOLUME = 0.18;

export const isMuted = stored("muted", v.boolean(), false);

let context: AudioContext | undefined;

/** Browsers let a page make sound only once it has been touched. */
export function allowSound(): void {
  const unlock = () => {
    if (!globalThis.AudioContext || isMuted.value) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  };
  for (const type of ["click", "pointerup", "keydown"]) addEventListener(type, unlock);
}

/** Where to play a sound; undefined while the page is muted, or has yet to be touched. */
export const speaker = () => (context?.state === "running" && !isMuted.value ? context : undefined);

/** On phones that can, and unless the page is muted. `pattern` is milliseconds on and off in turn. */
export function vibrate(pattern: number[]): void {
  if (!isMuted.value && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** Does nothing when the reader has muted the page. */
export function playSound(tune: Tune): void {
  const context = speaker();
  if (!context) return;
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
