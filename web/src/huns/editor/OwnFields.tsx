import { useEditorWords } from "../i18n/editor";
import css from "./drafts.module.css";
import { changed, type Row } from "./rows";

const MOST_LETTERS = 4000;

interface Props {
  row: Row;
  columns: string[];
  onChange(row: Row, merge: string): void;
}

/** A row's cells in the columns that the designer added to their file. */
export function OwnFields({ row, columns, onChange }: Props) {
  const words = useEditorWords();
  if (columns.length === 0) return null;
  const cells = new Map(Object.entries(row));
  return (
    <fieldset class={`shell-stack ${css.ownFields}`}>
      <legend>{words.ownColumns}</legend>
      {columns.map((column) => (
        <label key={column} class="field">
          <small class="user-text">{column}</small>
          <textarea
            class="input"
            dir="auto"
            rows={2}
            maxLength={MOST_LETTERS}
            value={cells.get(column) ?? ""}
            onInput={({ currentTarget }) => onChange(changed(row, { [column]: currentTarget.value }), column)}
          />
        </label>
      ))}
    </fieldset>
  );
}
