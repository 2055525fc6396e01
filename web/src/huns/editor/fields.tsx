import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog";
import { useLanguage } from "../../kit/i18n";
import css from "./editor.module.css";
import { titleOf, type Word } from "./vocabulary";

export type Options = [value: string, label: string][];

export const numbers = (low: number, high: number): Options =>
  Array.from({ length: high - low + 1 }, (_, at) => [String(low + at), String(low + at)]);

interface MenuOf {
  value: string;
  options: Options;
  onChange(value: string): void;
}

/** A value from a file that the menu lacks, such as `2/3/3`, is offered too. */
export function Menu({ value, options, onChange, ...attributes }: MenuOf & { class?: string; "aria-label"?: string }) {
  const offered: Options = options.some(([each]) => each === value) ? options : [[value, value], ...options];
  return (
    <select {...attributes} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {offered.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Select({ label, ...menu }: MenuOf & { label: string }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the menu is its control
    <label class="field">
      <small>{label}</small>
      <Menu class="input" {...menu} />
    </label>
  );
}

interface TextProps {
  label: string;
  value?: string;
  most: number;
  placeholder?: string;
  /** With some, it is a box of that many lines. */
  lines?: number;
  onChange(value: string): void;
}

export function Text({ label, value = "", most, placeholder, lines, onChange }: TextProps) {
  const common = {
    class: "input",
    dir: "auto" as const,
    autocomplete: "off",
    maxLength: most,
    value,
    placeholder,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other
    <label class="field">
      <small>{label}</small>
      {lines ? <textarea rows={lines} {...common} /> : <input {...common} />}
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
