import type { OptionsProps } from "../../shell/game";
import { useCoachWords } from "./words";

const HINTS = { solo: null, on: true, off: false };
const CHOICES = ["solo", "on", "off"] as const;

export function Options({ options, onChange }: OptionsProps) {
  const words = useCoachWords();
  return (
    <label class="field">
      {words.option}
      <select
        class="input"
        value={CHOICES.find((choice) => HINTS[choice] === (options.hints ?? null))}
        onChange={({ currentTarget }) => onChange({ hints: HINTS[currentTarget.value as keyof typeof HINTS] })}
      >
        {CHOICES.map((choice) => (
          <option key={choice} value={choice}>
            {words.options[choice]}
          </option>
        ))}
      </select>
    </label>
  );
}
