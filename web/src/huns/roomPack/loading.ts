import { useRef } from "preact/hooks";
import type { RoomPack } from "../../generated/huns";
import { useLoaded } from "../../kit/loading";
import { act } from "../../play/room/acting";
import type { Room } from "../../play/room/connection";

/** Asked for again whenever a member changes it. Meanwhile `value` is unset, and `shown` is the one before. */
export function useRoomPack({ info, mine: [me] }: Room) {
  const edition = info.packs.huns;
  const last = useRef<RoomPack | undefined>(undefined);
  const loaded = useLoaded(edition ?? "", async () => me && act(info, me, "huns/pack"));
  last.current = loaded.value ?? last.current;
  return { ...loaded, shown: last.current, edition };
}
