import { useState } from "preact/hooks";
import { Confirm } from "../../kit/Confirm";
import { useDeckWords } from "../i18n/deck";
import { decks } from "../kept";
import css from "./deck.module.css";
import { openDeck } from "./own";

/** Chooses among this device's decks, starts another, or deletes the open one. */
export function Shelf({ place, onRemove }: { place: number; onRemove(): void }) {
  const words = useDeckWords();
  const [isAsking, setAsking] = useState(false);
  const open = decks.value[place];
  if (decks.value.length === 0) return null;
  return (
    <div class={css.shelf}>
      <label class="field">
        {words.yourDecks}
        <select class="input" value={place} onChange={(event) => openDeck.set(event.currentTarget.selectedIndex)}>
          {decks.value.map(({ cards }, at) => (
            <option key={at} value={at}>
              {words.numbered(at + 1, cards.length)}
            </option>
          ))}
          <option value={decks.value.length}>{words.newDeck}</option>
        </select>
      </label>
      {open && (
        <button type="button" class="button" onClick={() => setAsking(true)}>
          {words.delete}
        </button>
      )}
      {open && isAsking && (
        <Confirm
          title={words.deleting}
          no={words.keepIt}
          yes={words.delete}
          onYes={onRemove}
          onClose={() => setAsking(false)}
        >
          {words.deleted(open.cards.length)}
        </Confirm>
      )}
    </div>
  );
}
