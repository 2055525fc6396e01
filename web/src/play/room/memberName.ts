import type { RoomInfo } from "../../generated/rooms";
import { useShellWords } from "../../kit/i18n/shell";
import { usePeopleOf } from "../names";

/** What to call a member, who may have left. */
export function useMemberName({ members }: RoomInfo): (member: string | null) => string {
  const { formerMember } = useShellWords();
  const people = usePeopleOf()(members);
  return (id) => people[members.findIndex(({ member }) => member === id)]?.name ?? formerMember;
}
