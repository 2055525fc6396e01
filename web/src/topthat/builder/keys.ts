import { useLayoutEffect } from "preact/hooks";
import type { Input } from "./draft";

/** Each input's `KeyboardEvent.code`. The letters sit in the same places on QWERTY and AZERTY. */
export type Keys = Record<Input, string>;

export const SOLO_KEYS: Keys = {
  hat: "Digit1",
  cup: "Digit2",
  tube: "Digit3",
  coin: "Digit4",
  rabbit: "Digit5",
  "flip hat": "KeyE",
  "flip cup": "KeyR",
  takeBack: "Backspace",
  clear: "KeyC",
  cutAway: "KeyX",
  call: "Enter",
};

export const LEFT_KEYS: Keys = { ...SOLO_KEYS, takeBack: "KeyD", call: "Space" };

export const RIGHT_KEYS: Keys = {
  hat: "Digit6",
  cup: "Digit7",
  tube: "Digit8",
  coin: "Digit9",
  rabbit: "Digit0",
  "flip hat": "KeyU",
  "flip cup": "KeyI",
  takeBack: "Backspace",
  clear: "KeyK",
  cutAway: "KeyJ",
  call: "Enter",
};

export function keyLabel(code: string, names: Record<string, string>): string {
  return names[code] ?? code.replace(/^(Digit|Key)/, "");
}

/** Dialogs and fields keep their keys, and a focused button keeps Enter and Space. */
function isForPage(event: KeyboardEvent, code: string): boolean {
  const owners =
    code === "Enter" || code === "Space" ? "input, select, textarea, button, a" : "input, select, textarea";
  const isOwned = event.target instanceof Element && event.target.closest(owners) !== null;
  return isOwned || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]") !== null;
}

export function useKeys<Name extends string>(
  keys: Record<Name, string> | undefined,
  onInput: (input: Name) => void,
): void {
  useLayoutEffect(() => {
    if (!keys) return;
    const listen = (event: KeyboardEvent) => {
      const code = event.code.replace(/^Numpad(\d)$/, "Digit$1").replace("NumpadEnter", "Enter");
      const input = (Object.keys(keys) as Name[]).find((candidate) => keys[candidate] === code);
      if (!input || isForPage(event, code)) return;
      event.preventDefault();
      if (!event.repeat) onInput(input);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
