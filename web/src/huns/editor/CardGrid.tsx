import type { Sketch } from "../../generated/huns";
import { useLanguage } from "../../kit/i18n";
import { Card } from "../card/Card";
import { useEditorWords } from "../i18n/editor";
import css from "./editor.module.css";
import { nameOf, type Row } from "./rows";
import { DECKS } from "./vocabulary";

interface Props {
  rows: Row[];
  sketchOf(row: Row): Sketch | undefined;
  onOpen(id: string | undefined): void;
}

const placeOf = ({ deck = "" }: Row) => DECKS.indexOf(deck);

/** The cards, deck after deck. */
export function CardGrid({ rows, sketchOf, onOpen }: Props) {
  const words = useEditorWords();
  const language = useLanguage();
  if (rows.length === 0) return null;
  return (
    <ul class={css.draftCards}>
      {[...rows]
        .sort((one, other) => placeOf(one) - placeOf(other))
        .map((row) => {
          const { face, mistakes = [], notices = [] } = sketchOf(row) ?? {};
          return (
            <li key={row.id}>
              <button type="button" aria-haspopup="dialog" onClick={() => onOpen(row.id)}>
                {face ? (
                  <Card face={face} size="full" />
                ) : (
                  <span class={`user-text ${css.undrawn}`}>{nameOf(row, language) || words.noName}</span>
                )}
              </button>
              {row.copies && <small>× {row.copies} </small>}
              {mistakes.length + notices.length > 0 && <small class="shell-problem">{words.toCheck}</small>}
            </li>
          );
        })}
    </ul>
  );
}
