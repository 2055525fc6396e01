// What hosts do about the games under way, from the room or from a table.
import { useState } from "preact/hooks";
import type { RoomTable } from "../../generated/rooms";
import { ActionButton } from "../../kit/ActionButton";
import { Dialog } from "../../kit/Dialog";
import { isolate } from "../../kit/Name";
import { useAtTableWords } from "../i18n/atTable";
import { act, dealerHere, hostHere, type RoomProps } from "./acting";
import { seatsOf, useRoomPeople } from "./people";
import css from "./room.module.css";
import { Warning } from "./Warning";

export function CancelGame({ room, table, isQuiet }: RoomProps & { table: RoomTable; isQuiet?: boolean }) {
  const words = useAtTableWords().cancelGame;
  const [isAsking, setAsking] = useState(false);
  const { info } = room;
  const { seated } = useRoomPeople(info);
  const host = hostHere(room);
  if (!host || table.status === "over") return null;
  const names = seated(seatsOf(table)).map(({ name }) => isolate(name));
  const close = () => setAsking(false);
  const cancel = () => act(info, host, "tables/{table}/cancel", { table: table.id }).then(close);
  return (
    <>
      <button type="button" class={isQuiet ? `button quiet ${css.aside}` : "button"} onClick={() => setAsking(true)}>
        {words.offer}
      </button>
      {isAsking && (
        <Dialog title={words.title} class="shell-narrow" onClose={close}>
          <Warning yes={words.yes} no={words.no} onYes={cancel} onNo={close}>
            {words.hint(names)}
          </Warning>
        </Dialog>
      )}
    </>
  );
}

/** Two buttons rather than a switch: a table can also be paused by itself, and a second tap must undo nothing. */
export function PauseRaces({ room, fewest }: RoomProps & { fewest: number }) {
  const words = useAtTableWords().races;
  const { info } = room;
  const dealer = dealerHere(room);
  const races = info.tables.filter(({ is_race, live }) => is_race && (live || info.paused));
  if (!dealer || races.length < fewest) return null;
  return (
    <>
      <div class={css.pair}>
        <ActionButton action={() => act(info, dealer, "pause", { paused: true })}>{words.pause}</ActionButton>
        <ActionButton action={() => act(info, dealer, "pause", { paused: false })}>{words.resume}</ActionButton>
      </div>
      <p class={`shell-note ${css.status}`} role="status">
        {info.paused && words.paused}
      </p>
    </>
  );
}
