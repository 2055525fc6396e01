import type { ComponentChildren } from "preact";
import css from "./score.module.css";

interface Props<Value> {
  label: string;
  options: [Value, ComponentChildren][];
  value: Value;
  onChange(value: Value): void;
}

/** A few buttons, of which one is pressed. */
export function Switch<Value>({ label, options, value, onChange }: Props<Value>) {
  return (
    <fieldset class={css.switch} data-part="switch" aria-label={label}>
      {options.map(([option, content], index) => (
        <button key={index} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {content}
        </button>
      ))}
    </fieldset>
  );
}
