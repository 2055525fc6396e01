import { useState } from "preact/hooks";
import type { Material } from "../../generated/huns";
import { faceAmong } from "../../kit/face/looks";
import { useFaceWords } from "../../kit/i18n/faces";
import { usePeopleOf } from "../../play/names";
import { Person } from "../../play/Person";
import { Icon } from "../art/Icon";
import { useScoreWords } from "../i18n/score";
import { Switch } from "../score/Switch";
import { useNewWording, WordingContext } from "../wording";
import { PlayerSheet } from "./PlayerSheet";
import css from "./pad.module.css";
import { countsOf, keptPad, type PadState, type Sheet, totalOf } from "./sheet";

const NO_CARDS: Material = { players: 0, cards: [], wagons: [] };

/** Adds up a game played with the box. */
export function Pad() {
  const words = useScoreWords();
  const [picked, setPicked] = useState(0);
  const [cleared, setCleared] = useState<PadState>();
  const [isCounted, setCounted] = useState(false);
  const pad = keptPad.value;
  const { players } = pad;
  const sheets = pad.sheets.slice(0, players);
  const chosen = Math.min(picked, players - 1);
  const { characters } = useFaceWords();
  const people = usePeopleOf()(
    sheets.map(({ name }, seat) => {
      const face = faceAmong([], null, seat);
      return { kind: "person", name: name.trim() || characters[face.character], twin: 1, face };
    }),
  );
  const wording = useNewWording(NO_CARDS, people);
  const totals = sheets.map(({ counts }) => totalOf(counts, players));
  const blank = sheets.every(({ counts }) => !Object.values(counts).some(Boolean));
  const winners = blank || !isCounted ? [] : [...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals));

  function change(next: PadState) {
    setCleared(undefined);
    setCounted(false);
    keptPad.set(next);
  }

  function clear() {
    if (blank) return;
    keptPad.set({ players, sheets: pad.sheets.map(({ name }) => ({ name, counts: countsOf() })) });
    setCleared(pad);
    setPicked(0);
  }

  function announce() {
    const refused = document.querySelector<HTMLElement>(`.${css.pad} [aria-invalid="true"]`);
    if (refused)
      setPicked([...document.querySelectorAll(`.${css.sheets} > *`)].findIndex((each) => each.contains(refused)));
    else setCounted(true);
  }

  const write = (seat: number) => (sheet: Sheet) =>
    change({ players, sheets: pad.sheets.map((old, at) => (at === seat ? sheet : old)) });
  return (
    <WordingContext.Provider value={wording}>
      <div class={`shell-page ${css.pad}`} style={{ "--players": players }}>
        <h1>{words.pad}</h1>
        <div>
          <Switch
            label={words.playerCount}
            options={[2, 3, 4].map((count) => [count, words.players(count)])}
            value={players}
            onChange={(count) => change({ ...pad, players: count })}
          />
        </div>
        <div class={css.totals}>
          <Switch
            label={wording.words.players}
            options={totals.map((total, seat) => [
              seat,
              <>
                <Person who={people[seat]} />
                <b data-total={seat}>
                  {winners.includes(seat) && <Icon name="most" />}
                  {String(total).replace("-", "−")}
                </b>
              </>,
            ])}
            value={chosen}
            onChange={setPicked}
          />
          <p role="status">
            {winners.length === 0 ? words.blank : wording.words.wins(wording.players(winners), winners.length)}
          </p>
        </div>
        <div class={css.sheets}>
          {sheets.map((sheet, seat) => (
            <PlayerSheet key={seat} {...{ seat, players, sheet }} chosen={seat === chosen} onChange={write(seat)} />
          ))}
        </div>
        <button type="button" class="button primary" aria-disabled={blank} onClick={announce}>
          {words.counted}
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={blank && !cleared}
          onClick={cleared ? () => change(cleared) : clear}
        >
          {cleared ? words.restore : words.clear}
        </button>
      </div>
    </WordingContext.Provider>
  );
}
