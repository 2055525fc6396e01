// Which table a device goes to by itself.
import { useEffect } from "preact/hooks";
import type { RoomTable } from "../../generated/rooms";
import { navigate } from "../../kit/router";
import { tokens } from "../../link/device";
import { GAMES, isGame } from "../games";
import { setReturning } from "./BackToRoom";
import type { Room } from "./connection";

/** A tab goes to each table once, so that Back leads out of it. */
const followed = new Set<string>();

/** The token with which this device plays at a table. */
export function tokenAt({ mine }: Room, table: RoomTable | undefined): string | undefined {
  return mine.find(({ member }) => table?.members.includes(member))?.token;
}

function ownTable({ info, mine }: Room): RoomTable | undefined {
  // The members who have no other device are on the screen with the lowest number.
  const hereFirst = [...mine].sort((a, b) => (a.screen ?? 0) - (b.screen ?? 0));
  return hereFirst.map(({ table }) => info.tables.find(({ id, live }) => id === table && live)).find(Boolean);
}

/** A television stays in the room while there are several to show. */
function tableToWatch(room: Room): RoomTable | undefined {
  const { tables } = room.info;
  const live = tables.filter((table) => table.live);
  if (room.isScreen) return live.length === 1 ? live[0] : undefined;
  const latest = tables.filter(({ deal }) => deal === tables.at(-1)?.deal);
  if (room.mine.length === 0 || latest.some((table) => tokenAt(room, table))) return undefined;
  return latest.find((table) => table.live);
}

/** `at` is the table that the page shows, if any. Only a seat of its own takes it away from an unfinished one. */
export function useFollowing(room: Room | undefined, at?: { id: string; status: string }): void {
  const own = room && ownTable(room);
  const next = own ?? (room && tableToWatch(room));
  const isBusy = at !== undefined && at.status !== "over";
  if (at) followed.add(at.id);
  for (const table of room && isBusy ? room.info.tables : []) if (table !== own) followed.add(table.id);

  useEffect(() => {
    if (!room || !next || followed.has(next.id) || !isGame(next.game)) return;
    let isWanted = true;
    const token = tokenAt(room, next);
    // The game's code comes first: its table starts as soon as everyone is there.
    GAMES[next.game]
      .load()
      .catch(() => {})
      .then(() => {
        if (!isWanted) return;
        followed.add(next.id);
        setReturning(next.id);
        if (token) tokens(next.id).set(token);
        navigate(`t/${next.id}`, { replace: at !== undefined });
      });
    return () => {
      isWanted = false;
    };
  }, [next?.id]);
}
