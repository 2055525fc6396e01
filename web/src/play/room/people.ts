import type { RoomInfo, RoomTable } from "../../generated/rooms";
import { BOT, type Sitter, type Someone, usePeopleOf } from "../names";

const FORMER: Sitter = { name: null, twin: 1, face: null };

export interface RoomPeople {
  everyone: Someone[];
  /** A member, who may have left. */
  who(member: string | null): Someone;
  /** By seat, as their table shows them. */
  seated(seats: { member: string | null; bot: string | null }[]): Someone[];
}

export function useRoomPeople({ members }: RoomInfo): RoomPeople {
  const peopleOf = usePeopleOf();
  const everyone = peopleOf(members);
  const placeOf = (id: string | null) => members.findIndex(({ member }) => member === id);
  const who = (id: string | null) => everyone[placeOf(id)] ?? (peopleOf([FORMER])[0] as Someone);
  const seated: RoomPeople["seated"] = (seats) =>
    peopleOf(seats.map(({ member, bot }) => (bot ? { ...BOT, bot } : (members[placeOf(member)] ?? FORMER)))).map(
      (each, at) => (seats[at]?.bot ? each : who(seats[at]?.member ?? null)),
    );
  return { everyone, who, seated };
}

export function seatsOf({ members, bots }: Pick<RoomTable, "members" | "bots">) {
  return [...members.map((member) => ({ member, bot: null })), ...bots.map((bot) => ({ member: null, bot }))];
}
