import { useEffect, useState } from "preact/hooks";
import type { RoomInfo, RoomTable } from "../../generated/rooms";
import { useShellWords } from "../../kit/i18n/shell";
import { GAMES, type GameName, isGame, useGameModule } from "../games";
import { useRoomWords } from "../i18n/room";
import type { Someone } from "../names";
import { Person } from "../Person";
import { useTable } from "../table/connection";
import type { RoomProps } from "./acting";
import { CancelledNote } from "./Cancelled";
import { keepRoom } from "./kept";
import { seatsOf, useRoomPeople } from "./people";
import { RoomInvite } from "./RoomInvite";
import roomCss from "./room.module.css";
import { Ranking } from "./standings/Ranking";
import css from "./television.module.css";

/** Past this many members, names are smaller. Past twice as many, the standings are shorter too. */
const CROWD = 12;
const TURN_MS = 12_000;

function Scoreboard({ table, game, people }: { table: RoomTable; game: GameName; people: Someone[] }) {
  const [{ state }] = useTable(table.id);
  const { running } = useShellWords();
  const module = useGameModule(game).value;
  const scores = state?.view && module?.scores?.(state.view);
  return (
    <section class="panel">
      <h2>
        {GAMES[game].title} · {running}
      </h2>
      <ul>
        {people.map((who, seat) => (
          <li key={seat}>
            <Person who={who} /> <b>{scores?.[seat]}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

const playedIn = (standings: RoomInfo["standings"]) =>
  Object.values(standings)
    .flat()
    .reduce((sum, { played }) => sum + played, 0);

/** Nobody holds a television, so it shows this evening and all time in turn. */
function Boards({ room: { info } }: RoomProps) {
  const words = useRoomWords();
  const [isAllTime, setAllTime] = useState(false);
  const evening = info.evening?.is_now ? info.evening.standings : undefined;
  const differs = playedIn(info.standings) > playedIn(evening ?? {});
  useEffect(() => {
    const timer = setTimeout(() => setAllTime(!isAllTime), TURN_MS);
    return () => clearTimeout(timer);
  }, [isAllTime]);
  const most = info.members.filter(({ present }) => present).length > 2 * CROWD ? 5 : 7;
  const shown = evening && !(isAllTime && differs) ? evening : info.standings;
  return Object.entries(shown).map(
    ([game, lines]) =>
      isGame(game) &&
      lines.length > 0 && (
        <section key={game} class="panel">
          <h2>
            {GAMES[game].title} · {shown === evening ? words.thisEvening : words.allTime}
          </h2>
          <Ranking info={info} lines={lines.slice(0, most)} showsChange={shown === evening} />
        </section>
      ),
  );
}

export function Television({ room }: RoomProps) {
  const words = useRoomWords();
  const { running } = useShellWords();
  const { info } = room;
  const { who, seated } = useRoomPeople(info);
  const here = info.members.filter(({ present }) => present);
  const live = info.tables.filter((table) => table.live);
  return (
    <div class={css.tv} data-crowded={here.length > CROWD}>
      <div>
        <section class="panel">
          <h2>{words.joinUs}</h2>
          <RoomInvite info={info} />
        </section>
        <button
          type="button"
          class={`button quiet ${roomCss.aside} ${css.tvLeave}`}
          onClick={() => keepRoom(info, { isScreen: false })}
        >
          {words.notTelevision}
        </button>
      </div>
      <div>
        <CancelledNote room={room} />
        {info.paused && <p class="shell-note">{words.races.paused}</p>}
        {live.length > 0 ? (
          <section class={`${css.tvRow} ${css.tvLive}`} data-part="live" aria-label={running}>
            {live.map(
              (table) =>
                isGame(table.game) && (
                  <Scoreboard key={table.id} table={table} game={table.game} people={seated(seatsOf(table))} />
                ),
            )}
          </section>
        ) : (
          <section class="panel">
            <h2>{words.here(here.length)}</h2>
            <ul class={roomCss.chips} data-part="chips">
              {here.map(({ member }) => (
                <li key={member}>
                  <Person who={who(member)} />
                </li>
              ))}
            </ul>
          </section>
        )}
        <div class={css.tvRow}>
          <Boards room={room} />
        </div>
      </div>
    </div>
  );
}
