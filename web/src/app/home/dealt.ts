import { useEffect, useState } from "preact/hooks";
import { call } from "../../link/call";
import { rememberVisit, seatsAt, type Visit } from "../../link/device";
import { type KeptRoom, keptRooms } from "../../play/room/kept";

const REFRESH_MS = 30_000;

async function slowGamesIn({ key, members }: KeptRoom): Promise<Visit[]> {
  const { room } = await call("POST rooms/{id}/member", { id: key, token: members[0]?.token ?? "" });
  return room.tables.flatMap((table) => {
    const seats = members.map(({ member }) => table.members.indexOf(member)).filter((seat) => seat >= 0);
    return table.is_slow && table.status !== "over" && seats.length > 0 ? { id: table.id, seats } : [];
  });
}

/** The slow games that rooms have dealt to this device's members, which it may never have opened. */
export function useDealt(): Visit[] {
  const rooms = keptRooms.value.filter(({ members, isGone }) => members.length > 0 && !isGone);
  const [byRoom, setByRoom] = useState<Record<string, Visit[]>>({});
  useEffect(() => {
    function load() {
      for (const room of rooms) {
        // A room that does not answer must not hide the other games.
        slowGamesIn(room).then(
          (games) => {
            // So that it stays listed once it is over.
            for (const game of games) if (seatsAt(game.id).length === 0) rememberVisit(game);
            setByRoom((before) => ({ ...before, [room.key]: games }));
          },
          () => {},
        );
      }
    }
    const refresh = () => document.hidden || load();
    load();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [rooms.map(({ key }) => key).join()]);
  return rooms.flatMap(({ key }) => byRoom[key] ?? []);
}
