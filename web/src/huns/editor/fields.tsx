import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog";
import { useLanguage } from "../../kit/i18n";
import css from "./editor.module.css";
import { titleOf, type Word } from "./vocabulary";

export type Options = [value: string, label: string][];

export const numbers = (low: number, high: number): Options =>
  Array.from({ length: high - low + 1 }, (_, at) => [String(low + at), String(low + at)]);

interface SelectProps {
  label: string;
  value: string;
  options: Options;
  onChange(value: string): void;
}

/** A value from a file that the menu lacks, such as `2/3/3`, is offered too. */
export function Select({ label, value, options, onChange }: SelectProps) {
  const offered: Options = options.some(([each]) => each === value) ? options : [[value, value], ...options];
  return (
    <label class="field">
      <small>{label}</small>
      <select class="input" value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {offered.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Text({
  label,
  value = "",
  most,
  onChange,
}: {
  label: string;
  value?: string;
  most: number;
  onChange(value: string): void;
}) {
  return (
    <label class="field">
      <small>{label}</small>
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        maxLength={most}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

interface TicksProps {
  label: string;
  values: string[];
  options: Options;
  mayBeEmpty: boolean;
  onChange(values: string[]): void;
}

export function Ticks({ label, values, options, mayBeEmpty, onChange }: TicksProps) {
  function toggle(value: string) {
    const next = values.includes(value) ? values.filter((each) => each !== value) : [...values, value];
    if (next.length > 0 || mayBeEmpty) onChange(next);
  }
  return (
    <fieldset class={css.ticks} aria-label={label} data-repeats>
      {options.map(([value, text]) => (
        <button
          key={value}
          type="button"
          class="button"
          aria-pressed={values.includes(value)}
          onClick={() => toggle(value)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface MenuProps {
  title: string;
  words: Word[];
  class?: string;
  onPick(word: Word): void;
  children: ComponentChildren;
}

/** A button that opens the words which fit, each with its meaning. */
export function WordMenu({ title, words, class: look = "", onPick, children }: MenuProps) {
  const language = useLanguage();
  const [open, setOpen] = useState(false);
  function pick(word: Word) {
    setOpen(false);
    onPick(word);
  }
  return (
    <>
      <button type="button" class={`button ${look}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {children}
      </button>
      {open && (
        <Dialog title={title} class="shell-narrow" onClose={() => setOpen(false)}>
          <div class={css.wordMenu}>
            {words.map((word) => (
              <button key={word.id} type="button" onClick={() => pick(word)}>
                <strong>{titleOf(word, language)}</strong> {word.help[language]}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
