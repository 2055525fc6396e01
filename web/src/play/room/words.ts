import type { RoomInfo } from "../../generated/rooms";
import { useWords } from "../../kit/i18n";
import { useShellWords } from "../../kit/words";
import { en } from "../i18n/room.en";
import { fr } from "../i18n/room.fr";
import { personName } from "../names";

export function useRoomWords(): typeof en {
  return useWords({ en, fr });
}

/** What to call a member, who may have left. */
export function useMemberName({ members }: RoomInfo): (member: string | null) => string {
  const words = useShellWords();
  return (id) => personName(members.find(({ member }) => member === id) ?? { name: null, twin: 1 }, words);
}
