import "./score.css";
import type { ComponentChildren } from "preact";

interface Props<Value> {
  label: string;
  options: [Value, ComponentChildren][];
  value: Value;
  onChange(value: Value): void;
}

/** A few buttons, of which one is pressed. */
export function Switch<Value>({ label, options, value, onChange }: Props<Value>) {
  return (
    <fieldset class="h-switch" aria-label={label}>
      {options.map(([option, content], index) => (
        <button key={index} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {content}
        </button>
      ))}
    </fieldset>
  );
}
