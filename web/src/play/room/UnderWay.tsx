import type { RoomTable } from "../../generated/rooms";
import { useShellWords } from "../../kit/i18n/shell";
import { isolate } from "../../kit/Name";
import gameCss from "../gameLink.module.css";
import { GAMES, isGame } from "../games";
import { usePaceWords } from "../i18n/pace";
import { useRoomWords } from "../i18n/room";
import { Person } from "../Person";
import { dealerHere, type RoomProps } from "./acting";
import type { Room } from "./connection";
import { playsAt } from "./following";
import { seatsOf, useRoomPeople } from "./people";
import css from "./room.module.css";
import { CancelGame, PauseRaces } from "./Steering";

const waitsFor = ({ mine }: Room, table: RoomTable) => mine.some(({ member }) => member === table.to_move);

function Game({ room, table }: RoomProps & { table: RoomTable }) {
  const words = useRoomWords();
  const shell = useShellWords();
  const { gameNumber } = usePaceWords();
  const { seated, who } = useRoomPeople(room.info);
  if (!isGame(table.game)) return null;
  const { title, Cover } = GAMES[table.game];
  const isMine = playsAt(room, table);
  const waits = table.is_slow ? waitsFor(room, table) : isMine;
  function standing(): string {
    if (!table.is_slow) return isMine ? words.backToSeat : words.watch;
    if (waits) return shell.yourTurn;
    return table.to_move ? shell.standing.turnOf(isolate(who(table.to_move).name)) : shell.standing.playing;
  }
  return (
    <li class={css.underWay}>
      <a class={gameCss.game} href={`t/${table.id}`} data-turn={waits}>
        <Cover />
        <div>
          <strong>
            {title} · {standing()}
          </strong>
          <p class={`shell-hint ${css.sitters}`}>
            {seated(seatsOf(table)).map((who, seat) => (
              <Person key={seat} who={who} />
            ))}
            {table.is_slow && <span>{gameNumber(table.deal)}</span>}
          </p>
        </div>
      </a>
      <CancelGame room={room} table={table} isQuiet />
    </li>
  );
}

/** The games that are being played, and any left unfinished that this device plays or runs. */
export function UnderWay({ room }: RoomProps) {
  const { running } = useShellWords();
  const tables = room.info.tables.filter(
    (table) =>
      table.live || (!table.is_slow && table.status === "playing" && (dealerHere(room) || playsAt(room, table))),
  );
  if (tables.length === 0) return null;
  return (
    <section class="panel shell-stack">
      <h2>{running}</h2>
      <PauseRaces room={room} fewest={1} />
      <ul class="shell-seats">
        {tables.map((table) => (
          <Game key={table.id} room={room} table={table} />
        ))}
      </ul>
    </section>
  );
}

/** Those that wait for this device first, then its others, then the rest. */
export function SlowGames({ room }: RoomProps) {
  const { slowGames } = usePaceWords();
  const urgency = (table: RoomTable) => Number(waitsFor(room, table)) + Number(playsAt(room, table));
  const tables = room.info.tables.filter(({ is_slow, status }) => is_slow && status !== "over");
  if (tables.length === 0) return null;
  return (
    <section class="panel shell-stack">
      <h2>{slowGames}</h2>
      <ul class="shell-seats">
        {tables
          .sort((a, b) => urgency(b) - urgency(a))
          .map((table) => (
            <Game key={table.id} room={room} table={table} />
          ))}
      </ul>
    </section>
  );
}
