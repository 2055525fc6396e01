import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { usePadWords } from "../i18n/pad";
import css from "./pad.module.css";
import { clamped, MAX_COUNT } from "./sheet";

interface Props {
  label: string;
  icon: ComponentChildren;
  hint?: string;
  value: number;
  onChange(value: number): void;
}

/** A count to type or to step. By keyboard it is one stop, where the arrows step. */
export function Stepper({ label, icon, hint, value, onChange }: Props) {
  const words = usePadWords();
  const id = useId();
  /** What was typed, while it is no count. */
  const [refused, setRefused] = useState<string>();
  function take(typed: string) {
    const isCount = /^\d*$/.test(typed.trim()) && Number(typed) <= MAX_COUNT;
    setRefused(isCount ? undefined : typed);
    onChange(isCount ? Number(typed) : 0);
  }
  const step = (by: number) => take(String(clamped(value + by)));
  const button = (by: 1 | -1) => (
    <button
      type="button"
      class="button icon"
      tabIndex={-1}
      data-repeats
      aria-label={(by > 0 ? words.more : words.fewer)(label)}
      aria-disabled={clamped(value + by) === value}
      onClick={() => step(by)}
    >
      {by > 0 ? "+" : "−"}
    </button>
  );
  return (
    <div class={css.stepper}>
      {icon}
      <span>
        <label for={id}>{label}</label>
        {refused ? (
          <small role="alert" class="shell-problem">
            {words.notACount(MAX_COUNT)}
          </small>
        ) : (
          hint && <small>{hint}</small>
        )}
      </span>
      {button(-1)}
      <input
        id={id}
        role="spinbutton"
        autocomplete="off"
        inputMode="numeric"
        aria-valuemin={0}
        aria-valuemax={MAX_COUNT}
        aria-valuenow={value}
        aria-invalid={refused !== undefined}
        placeholder="0"
        value={refused ?? (value || "")}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => take(currentTarget.value)}
        onKeyDown={({ key }) => (key === "ArrowUp" || key === "ArrowDown") && step(key === "ArrowUp" ? 1 : -1)}
      />
      {button(1)}
    </div>
  );
}
