// Which table a device goes to by itself.
import { useEffect } from "preact/hooks";
import type { RoomTable } from "../../generated/rooms";
import { navigate } from "../../kit/router";
import { GAMES, isGame } from "../games";
import { dealerHere } from "./acting";
import { setReturning } from "./BackToRoom";
import type { Room } from "./connection";

/** A tab goes to each table once, so that Back leads out of it. */
const followed = new Set<string>();

/** Whether the table still needs one of this device's members. */
export function playsAt({ mine }: Room, table: RoomTable): boolean {
  return mine.some(({ member }) => table.playing.includes(member));
}

/** The game that the page shows, for as long as a member plays it, or else the one that a member was last dealt to. */
function ownTable(room: Room, shown: string | undefined): RoomTable | undefined {
  const needing = room.info.tables.filter((table) => table.live && playsAt(room, table));
  // The members who have no other device are on the screen with the lowest number.
  const hereFirst = [...room.mine].sort((a, b) => (a.screen ?? 0) - (b.screen ?? 0));
  return (
    needing.find(({ id, status }) => id === shown && status === "playing") ??
    hereFirst.map(({ table }) => needing.find(({ id }) => id === table)).find(Boolean)
  );
}

/** Of several tables, a television follows none, so that it tells each result. Nor does whoever runs them. */
function tableToWatch(room: Room): RoomTable | undefined {
  const tables = room.info.tables.filter(({ is_slow }) => !is_slow);
  const live = tables.filter((table) => table.live);
  const latest = tables.filter(({ deal }) => deal === tables.at(-1)?.deal);
  if (room.isScreen) return live.length === 1 && latest.length === 1 ? latest.find((table) => table.live) : undefined;
  const wasDealt = room.mine.some(({ member }) => latest.some(({ members }) => members.includes(member)));
  if (room.mine.length === 0 || wasDealt || (latest.length > 1 && dealerHere(room))) return undefined;
  return latest.find((table) => table.live);
}

/** `at` is the table that the page shows, if any. Only a seat of its own takes it away from an unfinished one. */
export function useFollowing(room: Room | undefined, at?: { id: string; status: string }): void {
  const next = room && ((!room.isScreen && ownTable(room, at?.id)) || tableToWatch(room));
  if (at) followed.add(at.id);
  if (room && at && at.status !== "over") {
    for (const table of room.info.tables) if (!playsAt(room, table)) followed.add(table.id);
  }

  useEffect(() => {
    if (!next || followed.has(next.id) || !isGame(next.game)) return;
    let isWanted = true;
    // The game's code comes first: its table starts as soon as everyone is there.
    GAMES[next.game]
      .load()
      .catch(() => {})
      .then(() => {
        if (!isWanted) return;
        followed.add(next.id);
        setReturning(next.id);
        navigate(`t/${next.id}`, { replace: at !== undefined });
      });
    return () => {
      isWanted = false;
    };
  }, [next?.id]);
}
