import { useMemo, useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog";
import type { Language } from "../../kit/i18n";
import { usePrintWords } from "../i18n/paper";
import { Front } from "./Paper";
import css from "./paper.module.css";
import type { Piece } from "./prints";

interface Props {
  pieces: Piece[];
  language: Language;
  /** The ids that are ticked at first. */
  initial: string[];
  onClose(chosen: string[]): void;
}

/** Every card and wagon, to tick. The sheets are laid out again only when it closes. */
export function PrintPicker({ pieces, language, initial, onClose }: Props) {
  const words = usePrintWords();
  const [chosen, setChosen] = useState(initial);
  const shown = useMemo(
    () =>
      [...new Map(pieces.map((piece) => [piece.id, piece])).values()].map((piece) => ({
        piece,
        drawing: <Front piece={"face" in piece ? { ...piece, counts: [] } : piece} language={language} />,
      })),
    [pieces, language],
  );
  const toggle = (id: string) =>
    setChosen(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  return (
    <Dialog title={words.choose} onClose={() => onClose(chosen)}>
      <div class="shell-row">
        <button type="button" class="button" onClick={() => setChosen(shown.map(({ piece }) => piece.id))}>
          {words.all}
        </button>
        <button type="button" class="button" onClick={() => setChosen([])}>
          {words.none}
        </button>
      </div>
      <div class={css.picker} data-part="sheet" data-repeats>
        {shown.map(({ piece, drawing }) => (
          <label key={piece.id}>
            <input
              type="checkbox"
              aria-label={"wagon" in piece ? words.wagon(piece.number) : piece.face.names[language]}
              checked={chosen.includes(piece.id)}
              onChange={() => toggle(piece.id)}
            />
            {drawing}
          </label>
        ))}
      </div>
      <button type="button" class={`button primary ${css.done}`} onClick={() => onClose(chosen)}>
        {words.done(shown.filter(({ piece }) => chosen.includes(piece.id)).length)}
      </button>
    </Dialog>
  );
}
