// What a table's page does about the table's room.

import { useEffect, useRef } from "preact/hooks";
import { useShellWords } from "../../kit/i18n/shell";
import { useLoaded } from "../../kit/loading";
import { tokenFor } from "../../link/device";
import type { Session } from "../table/session";
import { setReturning } from "./BackToRoom";
import { type Room, useRoom } from "./connection";
import { comeFromTable } from "./entering";
import { useFollowing } from "./following";
import { keptRoom } from "./kept";

export function useRoomOf({ table }: Session): Room | undefined {
  const words = useShellWords();
  const kept = keptRoom(table.room);
  const { room } = useRoom(kept ? table.room : null);
  useFollowing(room, table);

  // The table's people went on in a room while this page was open, or while this device was away.
  const isMadeHere = useRef(table.room === null).current;
  useEffect(() => {
    if (!table.room || table.status !== "over" || !(isMadeHere || (!kept && tokenFor(table.id)))) return;
    setReturning(table.id);
    comeFromTable(table.id, table.room, words.ourRoom).catch(() => {});
  }, [table.room]);
  useEffect(() => {
    if (table.status !== "over") setReturning(table.id);
  }, []);
  return room;
}

/** Only a television loads it. */
export function TelevisionBar({ room }: { room: Room }) {
  const { value } = useLoaded("bar", () => import("./television/Bar"));
  return value ? <value.Bar room={room} /> : null;
}
