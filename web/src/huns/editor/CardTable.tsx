import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Sketch } from "../../generated/huns";
import { Icon } from "../../kit/Icon";
import { useLanguage } from "../../kit/i18n";
import { useEditorWords } from "../i18n/editor";
import { Menu, numbers, type Options } from "./fields";
import { changed, hasRules, isBlank, MOST_LETTERS, nameOf, type Row, triggerOf, withDeck, withTrigger } from "./rows";
import css from "./table.module.css";
import { colourOf, DECKS, spelled, titleOf, triggersFor } from "./vocabulary";

interface CellProps {
  label: string;
  value: string;
  most: number;
  placeholder?: string;
  onChange(value: string): void;
  onPaste?(event: ClipboardEvent): void;
}

/** While it is typed in, it shows what was typed, and not another spelling of it. */
function Cell({ label, value, most, placeholder, onChange, onPaste }: CellProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      dir="auto"
      autocomplete="off"
      enterkeyhint="next"
      aria-label={label}
      maxLength={most}
      value={typed ?? value}
      placeholder={placeholder}
      onPaste={(event) => {
        setTyped(undefined);
        onPaste?.(event);
      }}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(currentTarget.value);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

interface Props {
  rows: Row[];
  sketchOf(row: Row): Sketch | undefined;
  onChange(row: Row, merge?: string): void;
  /** Adds text cards with these cells, in the deck of the row `like`. */
  onAdd(cells: Row[], like?: Row): void;
  onOpen(id: string | undefined): void;
}

function Line({ row, sketchOf, onChange, onAdd, onOpen }: Omit<Props, "rows"> & { row: Row }) {
  const words = useEditorWords();
  const language = useLanguage();
  const text = `text_${language}`;
  const sketch = sketchOf(row);
  const deck = colourOf(row.deck);
  const [slots = "", ...slotColour] = row.slots?.split(" ") ?? [];
  const cell = (column: string, label: string, most: number) => ({
    label,
    most,
    value: row[column] ?? "",
    onChange: (value: string) => onChange(changed(row, { [column]: value }), column),
  });
  const phrases = (column: string, label: string) => (
    <td class={css.wide}>
      <Cell {...cell(column, label, MOST_LETTERS.text)} value={spelled(row[column] ?? "", language)} />
    </td>
  );
  const menu = (label: string, value: string, options: Options, edit: (value: string) => Row) => (
    <Menu aria-label={label} {...{ value, options }} onChange={(picked) => onChange(edit(picked))} />
  );

  /** Lines from a spreadsheet or a list become cards: a name, then a text after a tab. */
  function paste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData("text/plain").trim() ?? "";
    if (!/[\t\n]/.test(pasted)) return;
    event.preventDefault();
    const lines = pasted.split(/[\r\n]+/).map((line) => line.split("\t"));
    onAdd(
      lines.map(([name = "", ...rest]) => ({ [language]: name.trim(), [text]: rest.join(" ").trim() })),
      row,
    );
  }

  return (
    <>
      <tr data-row={row.id} data-hue={deck}>
        <td class={css.name}>
          <Cell
            {...cell(language, words.name, MOST_LETTERS.name)}
            placeholder={nameOf(row, language)}
            onPaste={paste}
          />
        </td>
        <td class={css.text}>
          <Cell {...cell(text, words.wording, MOST_LETTERS.text)} placeholder={sketch?.face?.text[language]} />
        </td>
        <td>
          {menu(
            words.deck,
            row.deck ?? "",
            DECKS.map((each) => [each, words.decks[colourOf(each)]]),
            (each) => withDeck(row, each),
          )}
        </td>
        <td>
          {slots &&
            menu(words.slots, slots, numbers(1, 12), (count) => ({ ...row, slots: [count, ...slotColour].join(" ") }))}
        </td>
        <td>
          {menu(words.copies, row.copies ?? "1", numbers(1, 20), (copies) =>
            changed(row, { copies: copies === "1" ? "" : copies }),
          )}
        </td>
        <td>
          {deck !== "yellow" &&
            menu(
              words.shelves.triggers,
              triggerOf(row),
              triggersFor(deck).map((word) => [word.id, titleOf(word, language)]),
              (trigger) => withTrigger(row, trigger),
            )}
        </td>
        {phrases("condition", words.shelves.conditions)}
        {phrases("effects", words.shelves.effects)}
        <td class={css.open}>
          <button
            type="button"
            class="button quiet icon"
            aria-haspopup="dialog"
            aria-label={words.table.open(nameOf(row, language) || words.noName)}
            onClick={() => onOpen(row.id)}
          >
            <Icon name="pencil" />
          </button>
        </td>
      </tr>
      {sketch && sketch.mistakes.length > 0 && !isBlank(row) && (
        <tr class={css.mistakes} data-unfinished={!hasRules(row)}>
          <td colSpan={9}>
            <span class="shell-problem user-text">{sketch.mistakes.join(" · ")}</span>
          </td>
        </tr>
      )}
    </>
  );
}

/** Many cards at once, a line each. Enter and the arrows go up and down a column, and Enter at the end adds a line. */
export function CardTable({ rows, ...props }: Props) {
  const words = useEditorWords();
  const body = useRef<HTMLTableSectionElement>(null);
  const isAdding = useRef(false);
  const lines = () => [...(body.current?.querySelectorAll<HTMLTableRowElement>("[data-row]") ?? [])];
  const focus = (line: HTMLTableRowElement | undefined, column: number) =>
    line?.cells[column]?.querySelector<HTMLElement>("input, select")?.focus();
  useLayoutEffect(() => {
    if (isAdding.current) focus(lines().at(-1), 0);
    isAdding.current = false;
  }, [rows.length]);

  function add() {
    const last = rows.at(-1);
    if (last && isBlank(last)) return focus(lines().at(-1), 0);
    isAdding.current = true;
    props.onAdd([{}], last);
  }
  function move(event: KeyboardEvent) {
    const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    const cell = event.target instanceof HTMLInputElement && event.target.closest("td");
    if (!step || !cell || event.isComposing) return;
    event.preventDefault();
    const next = lines().indexOf(cell.parentElement as HTMLTableRowElement) + step;
    if (next === rows.length && event.key === "Enter") add();
    else focus(lines()[next], cell.cellIndex);
  }

  const { name, wording, deck, table, copies, shelves } = words;
  const headings = [name, wording, deck, table.slots, copies, shelves.triggers, shelves.conditions, shelves.effects];
  return (
    <>
      {rows.length > 0 && (
        <div class={css.table}>
          <table aria-label={table.title}>
            <thead>
              <tr>
                {headings.map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody ref={body} onKeyDown={move}>
              {rows.map((row) => (
                <Line key={row.id} row={row} {...props} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      <button type="button" class={`button ${css.add}`} onClick={add}>
        <Icon name="plus" /> {table.add}
      </button>
      <p class="shell-hint">{table.hint}</p>
    </>
  );
}
