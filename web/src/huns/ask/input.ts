import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Click, isEcho } from "./clicks";

/**
 * Keeps one gesture to one answer inside `root`: a double-click's second half and a held key do nothing.
 * For someone at the keyboard, the focus moves to the first answer whenever `step` changes.
 */
export function useDeliberateInput(root: RefObject<HTMLElement | null>, step: string): void {
  const keyboard = useRef(false);
  useLayoutEffect(() => {
    let last: Click | null = null;
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    const onClick = (click: MouseEvent) => {
      keyboard.current = click.detail === 0;
      // A label hands its click on to its checkbox, at the same place and time.
      if (click.target instanceof HTMLInputElement) return;
      if (!isEcho(click, last)) last = click;
      else {
        click.stopPropagation();
        click.preventDefault();
      }
    };
    const onKey = (key: KeyboardEvent) => key.repeat && key.key === "Enter" && key.preventDefault();
    root.current?.addEventListener("click", onClick, options);
    root.current?.addEventListener("keydown", onKey, options);
    return () => stop.abort();
  }, []);

  useLayoutEffect(() => {
    if (!keyboard.current || document.querySelector("dialog[open]")) return;
    const order = ['[data-die][aria-pressed="false"]', "[data-action]", '[data-step]:not([data-step="undo"])'];
    if (root.current?.querySelector('[data-die][aria-pressed="true"]')) order.shift();
    order
      .map((selector) => root.current?.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  }, [step]);
}
