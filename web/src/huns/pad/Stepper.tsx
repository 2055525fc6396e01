import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useScoreWords } from "../score/words";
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
  const words = useScoreWords();
  const id = useId();
  const button = (by: 1 | -1) => (
    <button
      type="button"
      class="button icon"
      tabIndex={-1}
      data-repeats
      aria-label={(by > 0 ? words.more : words.fewer)(label)}
      aria-disabled={clamped(value + by) === value}
      onClick={() => onChange(clamped(value + by))}
    >
      {by > 0 ? "+" : "−"}
    </button>
  );
  return (
    <div class="h-stepper">
      {icon}
      <span>
        <label for={id}>{label}</label>
        {hint && <small>{hint}</small>}
      </span>
      {button(-1)}
      <input
        id={id}
        type="number"
        inputMode="numeric"
        min={0}
        max={MAX_COUNT}
        placeholder="0"
        value={value || ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onChange(clamped(currentTarget.valueAsNumber))}
      />
      {button(1)}
    </div>
  );
}
