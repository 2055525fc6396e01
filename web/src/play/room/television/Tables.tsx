import type { PastGame, RoomInfo, RoomTable } from "../../../generated/rooms";
import { useShellWords } from "../../../kit/i18n/shell";
import { isolate } from "../../../kit/Name";
import { GAMES, type GameName, isGame, useGameModule } from "../../games";
import { useTelevisionWords } from "../../i18n/television";
import { Podium } from "../../show/Podium";
import { placingsOf } from "../../show/placings";
import { Roll } from "../../show/Roll";
import { useTable } from "../../table/connection";
import { seatsOf, useRoomPeople } from "../people";
import css from "./television.module.css";

/** Past this many tables, results are lists, which leave the names larger. */
const MOST_PODIUMS = 2;
const MOST_NAMED = 2;

function Live({ info, table, game }: { info: RoomInfo; table: RoomTable; game: GameName }) {
  const [{ state }] = useTable(table.id);
  const { running } = useShellWords();
  const module = useGameModule(game).value;
  const scores = state?.view ? module?.scores?.(state.view) : undefined;
  const people = useRoomPeople(info).seated(seatsOf(table));
  return (
    <section data-part="live">
      <h3>
        {GAMES[game].title} · {running}
      </h3>
      <Roll placings={people.map((who, seat) => ({ who, figure: scores?.[seat] }))} />
    </section>
  );
}

function Result({ info, past, hasPodium }: { info: RoomInfo; past: PastGame; hasPodium: boolean }) {
  const words = useTelevisionWords();
  const { who, seated } = useRoomPeople(info);
  const people = seated(past.seats);
  const placings = placingsOf(
    past.seats.map((seat, at) => ({ ...seat, who: people[at] ?? who(null) })),
    words.points,
  );
  const winners = placings.filter(({ place }) => place === 1).map((each) => isolate(each.who.name));
  const verdict = winners.length > MOST_NAMED ? words.manyWin(winners.length) : words.wins(winners);
  return (
    <section data-part="result">
      <h3>
        {isGame(past.game) && GAMES[past.game].title}
        {winners.length > 0 && <span class={hasPodium ? undefined : "visually-hidden"}> · {verdict}</span>}
      </h3>
      {hasPodium ? <Podium placings={placings} /> : <Roll placings={placings} />}
    </section>
  );
}

/** Each table's scores while it plays, and its result when it has finished. */
export function Tables({ info, live, results }: { info: RoomInfo; live: RoomTable[]; results: PastGame[] }) {
  const count = live.length + results.length;
  const columns = count <= 3 ? count : Math.ceil(Math.sqrt(count * 1.5));
  return (
    <div class={css.tables} style={{ "--columns": columns }} data-many={count > MOST_PODIUMS}>
      {results.map((past) => (
        <Result key={past.table} info={info} past={past} hasPodium={count <= MOST_PODIUMS} />
      ))}
      {live.map((table) => isGame(table.game) && <Live key={table.id} info={info} table={table} game={table.game} />)}
    </div>
  );
}
