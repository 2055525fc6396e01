import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import css from "./analysis.module.css";

interface Props {
  /** The table asks nothing more, so the note takes the place of its question, and the focus. */
  isAlone: boolean;
  tone: "solved" | "short" | null;
  /** The last is the main one. */
  buttons: ComponentChildren;
  children: ComponentChildren;
}

/** What a puzzle says, above the table's question. */
export function Note({ isAlone, tone, buttons, children }: Props) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const main = root.current?.querySelector<HTMLElement>("button:last-child");
    if (isAlone) main?.focus();
    // The button that led here is gone, and a keyboard would have to start from the top of the page.
    else if (document.activeElement === document.body) root.current?.focus({ preventScroll: true });
  }, [isAlone]);
  return (
    <div ref={root} tabIndex={-1} class={css.note} data-done={isAlone} data-tone={tone}>
      {tone && <Icon name={tone === "solved" ? "check" : "close"} />}
      <div role="status">{children}</div>
      <div class={css.noteButtons}>{buttons}</div>
    </div>
  );
}
