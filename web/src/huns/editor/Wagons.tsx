import { useState } from "preact/hooks";
import type { Counts, WagonFace } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { useLanguage } from "../../kit/i18n";
import { Wagon } from "../art/Wagon";
import { useEditorWords } from "../i18n/editor";
import { COLOURS, emptySlots, SYMBOLS, tally } from "../model";
import packsCss from "../packs/packs.module.css";
import { useNewWording } from "../wording";
import type { Drafting } from "./drafts";
import css from "./editor.module.css";
import { numbers, Select } from "./fields";
import { MOST_WAGONS } from "./joining";
import { OwnFields } from "./OwnFields";
import { changed, type Row } from "./rows";
import { spelled } from "./vocabulary";

const MOST_SLOTS = 12;
const NO_CARDS = { players: 0, cards: [], wagons: [] };

function faceOf({ symbol, slots = "" }: Row): WagonFace {
  const pairs = slots.split(", ").map((each) => each.split(" "));
  return {
    symbol: symbol as WagonFace["symbol"],
    slots: Object.fromEntries(pairs.map(([count, colour]) => [colour, Number(count)])),
  };
}

const cellOf = (slots: Counts) =>
  tally(slots)
    .map(([colour, count]) => `${count} ${colour}`)
    .join(", ");

function Form({ row, onChange }: { row: Row; onChange(row: Row): void }) {
  const words = useEditorWords();
  const language = useLanguage();
  const face = faceOf(row);
  const total = emptySlots(face).length;
  return (
    <>
      <Wagon symbol={face.symbol} slots={emptySlots(face)} />
      <div class={css.fields}>
        <Select
          label={words.symbol}
          value={face.symbol}
          options={SYMBOLS.map((each) => [each, spelled(each, language)])}
          onChange={(symbol) => onChange({ ...row, symbol })}
        />
        {COLOURS.map((colour) => {
          const others = total - (face.slots[colour] ?? 0);
          return (
            <Select
              key={colour}
              label={spelled(colour, language)}
              value={String(face.slots[colour] ?? 0)}
              options={numbers(others > 0 ? 0 : 1, MOST_SLOTS - others)}
              onChange={(count) => onChange({ ...row, slots: cellOf({ ...face.slots, [colour]: Number(count) }) })}
            />
          );
        })}
        <Select
          label={words.copies}
          value={row.copies ?? "1"}
          options={numbers(1, 20)}
          onChange={(copies) => onChange(changed(row, { copies: copies === "1" ? "" : copies }))}
        />
      </div>
    </>
  );
}

export function Wagons({ draft: { wagons, own_columns }, change }: Drafting) {
  const words = useEditorWords();
  const wording = useNewWording(NO_CARDS, []);
  const [opened, open] = useState(-1);
  const row = wagons[opened];
  const isFull = wagons.length >= MOST_WAGONS;
  const put = (edited: Row, merge?: string) =>
    change({ wagons: wagons.map((old, at) => (at === opened ? edited : old)) }, merge && `${opened} ${merge}`);
  function add(added: Row) {
    if (isFull) return;
    change({ wagons: [...wagons, added] });
    open(wagons.length);
  }
  function remove() {
    change({ wagons: wagons.filter((_, at) => at !== opened) });
    open(-1);
  }
  return (
    <section class="shell-stack">
      <div class={packsCss.head}>
        <h2>{words.wagons}</h2>
        <button
          type="button"
          class="button"
          aria-disabled={isFull}
          onClick={() => add({ symbol: "horse", slots: "2 blue, 2 red" })}
        >
          {words.newWagon}
        </button>
      </div>
      <ul class={css.draftCards}>
        {wagons.map((each, at) => (
          <li key={at}>
            <button
              type="button"
              aria-label={wording.wagon(faceOf(each))}
              aria-haspopup="dialog"
              onClick={() => open(at)}
            >
              <Wagon symbol={faceOf(each).symbol} slots={emptySlots(faceOf(each))} />
            </button>
            {each.copies && <small>× {each.copies}</small>}
          </li>
        ))}
      </ul>
      {row && (
        <Dialog key={opened} title={words.wagon} class="shell-narrow" onClose={() => open(-1)}>
          <div class="shell-stack">
            <Form row={row} onChange={put} />
            <OwnFields row={row} columns={own_columns} onChange={put} />
            <div class="shell-after">
              <button type="button" class="button" aria-disabled={isFull} onClick={() => add(row)}>
                {words.copy}
              </button>
              <button type="button" class="button" onClick={remove}>
                {words.remove}
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </section>
  );
}
