import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For someone at the keyboard, the focus moves to the first answer inside `root` whenever `step` changes. */
export function useAnswerFocus(root: RefObject<HTMLElement | null>, step: string): void {
  const keyboard = useRef(false);
  useLayoutEffect(() => {
    const note = (click: MouseEvent) => {
      keyboard.current = click.detail === 0;
    };
    root.current?.addEventListener("click", note, true);
  }, []);

  useLayoutEffect(() => {
    if (!keyboard.current || document.querySelector("dialog[open]")) return;
    const order = ['[data-die][aria-pressed="false"]', "[data-action]", '[data-step]:not([data-step="undo"])'];
    if (root.current?.querySelector('[data-part="die-place"] [aria-pressed="true"]')) order.shift();
    order
      .map((selector) => root.current?.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  }, [step]);
}
