import type { RoomInfo } from "../../generated/rooms";
import { useShellWords } from "../../kit/i18n/shell";
import { personName } from "../names";

/** What to call a member, who may have left. */
export function useMemberName({ members }: RoomInfo): (member: string | null) => string {
  const words = useShellWords();
  return (id) => personName(members.find(({ member }) => member === id) ?? { name: null, twin: 1 }, words);
}
