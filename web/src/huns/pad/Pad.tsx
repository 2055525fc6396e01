import { useState } from "preact/hooks";
import type { PastGame } from "../../generated/rooms";
import { faceAmong } from "../../kit/face/looks";
import { useFaceWords } from "../../kit/i18n/faces";
import { useParameter } from "../../kit/router";
import { usePeopleOf } from "../../play/names";
import { Person } from "../../play/Person";
import { dealerHere } from "../../play/room/acting";
import { useRoom } from "../../play/room/connection";
import { playsAt, useFollowing } from "../../play/room/following";
import { Icon } from "../art/Icon";
import { usePadWords } from "../i18n/pad";
import { Switch } from "../score/Switch";
import { useNewWording, WordingContext } from "../wording";
import { EnterButton, Entered, RoomOffers } from "./Entering";
import { PlayerSheet } from "./PlayerSheet";
import { Players } from "./Players";
import css from "./pad.module.css";
import { keptPad, membersOf, NO_CARDS, type PadState, type Sheet, totalOf, withNoCounts } from "./sheet";

/** Adds up a game played with the box. With `?room=`, its players are that room's members, and it counts there. */
export function Pad() {
  const words = usePadWords();
  const [picked, setPicked] = useState(0);
  const [cleared, setCleared] = useState<PadState>();
  const [isCounted, setCounted] = useState(false);
  const [entered, setEntered] = useState<PastGame>();
  const key = useParameter("room");
  const { room, error } = useRoom(key);
  // A table that needs this device calls it away. One that it would only watch does not.
  useFollowing(room?.info.tables.some((table) => table.live && playsAt(room, table)) ? room : undefined);
  const dealer = room && dealerHere(room);
  const pad = keptPad.value;
  const { players } = pad;
  const sheets = pad.sheets.slice(0, players);
  const chosen = Math.min(picked, players - 1);
  const { characters } = useFaceWords();
  const everyone = room && dealer ? room.info.members : [];
  const members = membersOf(sheets, everyone);
  const people = usePeopleOf()(
    sheets.map(({ name }, seat) => {
      if (dealer) {
        const nobody = { name: name.trim() || words.player(seat + 1), twin: 1, face: null };
        return everyone.find(({ member }) => member === members[seat]) ?? nobody;
      }
      const face = faceAmong([], null, seat);
      return { kind: "person", name: name.trim() || characters[face.character], twin: 1, face };
    }),
  );
  const wording = useNewWording(NO_CARDS, people);
  const totals = sheets.map(({ counts }) => totalOf(counts, players));
  const blank = sheets.every(({ counts }) => !Object.values(counts).some(Boolean));
  const winners = blank || !isCounted ? [] : [...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals));
  const isAnnounced = winners.length > 0;

  function change(next: PadState) {
    setCleared(undefined);
    setCounted(false);
    keptPad.set(next);
  }

  function clear() {
    if (blank) return;
    keptPad.set(withNoCounts(pad));
    setCleared(pad);
    setPicked(0);
  }

  function announce() {
    const refused = document.querySelector<HTMLElement>(`.${css.pad} [aria-invalid="true"]`);
    if (refused)
      setPicked([...document.querySelectorAll(`.${css.sheets} > *`)].findIndex((each) => each.contains(refused)));
    else setCounted(true);
  }

  function showEntered(game: PastGame) {
    clear();
    setEntered(game);
  }

  function correct() {
    if (cleared) change({ ...cleared, retry: undefined });
    setEntered(undefined);
  }

  if (room && entered) return <Entered room={room} game={entered} onVoided={correct} />;
  const write = (seat: number) => (sheet: Sheet) =>
    change({ ...pad, sheets: pad.sheets.map((old, at) => (at === seat ? sheet : old)) });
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
        {room && dealer ? (
          <Players room={room} members={members} pad={pad} onChange={keptPad.set} />
        ) : (
          key && (
            <p class={`shell-note ${css.wide}`}>{room ? words.onlyDealer : error ? words.noRoom : words.reaching}</p>
          )
        )}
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
            {isAnnounced ? wording.words.wins(wording.players(winners), winners.length) : words.blank}
          </p>
        </div>
        <div class={css.sheets}>
          {sheets.map((sheet, seat) => (
            <PlayerSheet
              key={seat}
              {...{ seat, players, sheet }}
              chosen={seat === chosen}
              isInRoom={Boolean(dealer)}
              onChange={write(seat)}
            />
          ))}
        </div>
        <button
          type="button"
          class={`button ${dealer && isAnnounced ? "" : "primary"}`}
          aria-disabled={blank}
          onClick={announce}
        >
          {words.counted}
        </button>
        {isAnnounced &&
          (room && dealer ? (
            <EnterButton {...{ room, dealer, members }} onEntered={showEntered} />
          ) : (
            <RoomOffers except={key} />
          ))}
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
