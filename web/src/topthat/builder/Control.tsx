import type { ComponentChildren } from "preact";
import { useTopThatWords } from "../i18n/table";
import css from "./builder.module.css";
import type { Input } from "./draft";
import { type Keys, keyLabel } from "./keys";
import { usePress } from "./press";

/** What all of a builder's buttons share. */
export interface SharedProps {
  keys: Keys | undefined;
  locked: boolean;
  onInput(input: Input): void;
}

interface Props extends SharedProps {
  input: Input;
  label: string;
  class?: string;
  idle?: boolean;
  pressed?: boolean;
  /** Makes the button's content draggable, to wherever this accepts. */
  isTarget?(event: PointerEvent): boolean;
  /** Its content does not follow a drag. */
  stays?: boolean;
  children: ComponentChildren;
}

export function Control({ input, label, keys, locked, idle, pressed, isTarget, onInput, ...props }: Props) {
  const words = useTopThatWords();
  const disabled = locked || idle;
  const { handlers, dragged } = usePress(() => onInput(input), isTarget);
  const carried = dragged && !disabled && !props.stays ? dragged : undefined;
  return (
    <button
      type="button"
      class={props.class}
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-keyshortcuts={keys && keyLabel(keys[input], {})}
      data-input={input}
      data-dragged={carried && true}
      {...handlers}
    >
      <span
        class={css.face}
        data-part="button-face"
        style={{ translate: carried ? `${carried.x}px ${carried.y}px` : "none" }}
      >
        {props.children}
      </span>
      {keys && <span class={css.key} aria-hidden="true" data-key={keyLabel(keys[input], words.keyNames)} />}
    </button>
  );
}
