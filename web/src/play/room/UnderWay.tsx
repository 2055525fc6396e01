import type { RoomTable } from "../../generated/rooms";
import { useShellWords } from "../../kit/i18n/shell";
import gameCss from "../gameLink.module.css";
import { GAMES, isGame } from "../games";
import { useRoomWords } from "../i18n/room";
import { Person } from "../Person";
import { dealerHere, type RoomProps } from "./acting";
import { playsAt } from "./following";
import { seatsOf, useRoomPeople } from "./people";
import css from "./room.module.css";
import { CancelGame, PauseRaces } from "./Steering";

function Game({ room, table }: RoomProps & { table: RoomTable }) {
  const words = useRoomWords();
  const { seated } = useRoomPeople(room.info);
  if (!isGame(table.game)) return null;
  const { title, Cover } = GAMES[table.game];
  const isMine = playsAt(room, table);
  return (
    <li class={css.underWay}>
      <a class={gameCss.game} href={`t/${table.id}`} data-turn={isMine}>
        <Cover />
        <div>
          <strong>
            {title} · {isMine ? words.backToSeat : words.watch}
          </strong>
          <p class={`shell-hint ${css.sitters}`}>
            {seated(seatsOf(table)).map((who, seat) => (
              <Person key={seat} who={who} />
            ))}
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
    (table) => table.live || (table.status === "playing" && (dealerHere(room) || playsAt(room, table))),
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
