import { useTable } from "../table/connection";
import { isAway, type Session } from "../table/session";

/** By seat: whether its player is still at the result of the game that this one is a rematch of. */
export function useReaders(session: Session): boolean[] {
  const { seats, earlier } = session.table;
  const away = seats.map((_, seat) => isAway(session, seat));
  const [{ state, present, link }] = useTable(away.includes(true) ? earlier[0] : undefined);
  return seats.map(({ name, twin }, seat) => {
    if (!away[seat] || earlier.length === 0) return false;
    if (present.length === 0) return link === "connecting" || link === "online";
    return present[state?.table.seats.findIndex((old) => old.name === name && old.twin === twin) ?? -1] ?? false;
  });
}
