import type { OptionsProps } from "../play/game";
import { useCoachWords } from "./i18n/coach";

const HINTS = { solo: null, on: true, off: false };

interface Props<Value extends string> {
  label: string;
  names: Record<Value, string>;
  value: string | undefined;
  onChange(value: Value): void;
}

function Option<Value extends string>({ label, names, value, onChange }: Props<Value>) {
  return (
    <label class="field">
      {label}
      <select class="input" value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}>
        {Object.entries<string>(names).map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Options({ options, onChange }: OptionsProps) {
  const words = useCoachWords();
  const hints = Object.entries(HINTS).find(([, value]) => value === (options.hints ?? null))?.[0];
  const lead = String(options.lead ?? "first");
  return (
    <>
      <Option
        label={words.option}
        names={words.options}
        value={hints}
        onChange={(to) => onChange({ hints: HINTS[to] })}
      />
      <Option label={words.lead} names={words.leads} value={lead} onChange={(to) => onChange({ lead: to })} />
    </>
  );
}
