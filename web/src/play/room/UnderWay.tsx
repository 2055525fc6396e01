import type { RoomInfo, RoomTable } from "../../generated/rooms";
import { useShellWords } from "../../kit/i18n/shell";
import { isolate } from "../../kit/Name";
import css from "../gameLink.module.css";
import { GAMES, isGame } from "../games";
import { useRoomWords } from "../i18n/room";
import { BOT, usePeopleOf } from "../names";
import type { RoomProps } from "./acting";
import { tokenAt } from "./following";
import { useMemberName } from "./memberName";

/** By seat. */
export function useSitterNames(info: RoomInfo): (table: RoomTable) => string[] {
  const peopleOf = usePeopleOf();
  const nameOf = useMemberName(info);
  return ({ members, bots }) => [...members.map(nameOf), ...peopleOf(bots.map(() => BOT)).map(({ name }) => name)];
}

/** The games that are being played, and any that this device left unfinished. */
export function UnderWay({ room }: RoomProps) {
  const words = useRoomWords();
  const { running } = useShellWords();
  const namesAt = useSitterNames(room.info);
  const tables = room.info.tables.filter((table) => table.live || (table.status === "playing" && tokenAt(room, table)));
  if (tables.length === 0) return null;
  return (
    <section class="panel shell-stack">
      <h2>{running}</h2>
      {tables.map((table) => {
        if (!isGame(table.game)) return null;
        const { title, Cover } = GAMES[table.game];
        const isMine = tokenAt(room, table) !== undefined;
        return (
          <a key={table.id} class={css.game} href={`t/${table.id}`} data-turn={isMine}>
            <Cover />
            <div>
              <strong>
                {title} · {isMine ? words.backToSeat : words.watch}
              </strong>
              <p class="shell-hint">{namesAt(table).map(isolate).join(", ")}</p>
            </div>
          </a>
        );
      })}
    </section>
  );
}
