// The rooms that this device has been to, and the members that it holds in each.

import * as v from "valibot";
import type { Membership, RoomInfo } from "../../generated/rooms";
import { stored } from "../../kit/stored";

/** As many as can share a screen. */
export const MOST_ON_A_DEVICE = 4;

const KeptRoom = v.object({
  key: v.string(),
  link: v.string(),
  name: v.string(),
  members: v.array(v.object({ member: v.string(), token: v.string() })),
  /** It is a television here. */
  isScreen: v.optional(v.boolean()),
});
export type KeptRoom = v.InferOutput<typeof KeptRoom>;

export const keptRooms = stored("rooms", v.array(KeptRoom), [], { isSeat: true });

/** By its link or its key. */
export function keptRoom(id: string | null): KeptRoom | undefined {
  return keptRooms.value.find(({ key, link }) => id === key || id === link);
}

export function keepRoom({ id, key, name }: Pick<RoomInfo, "id" | "key" | "name">, change: Partial<KeptRoom>): boolean {
  const old = keptRoom(key);
  const room = v.parse(KeptRoom, { members: [], ...old, key, link: id, name, ...change });
  if (JSON.stringify(room) === JSON.stringify(old)) return true;
  return keptRooms.set([room, ...keptRooms.value.filter((each) => each.key !== key)]);
}

export function keepMembers(room: Pick<RoomInfo, "id" | "key" | "name">, added: Membership[]): boolean {
  const others = keptRoom(room.key)?.members.filter((old) => !added.some(({ member }) => member === old.member));
  return keepRoom(room, { members: [...(others ?? []), ...added].slice(0, MOST_ON_A_DEVICE), isScreen: false });
}

export function forgetRoom(key: string): void {
  keptRooms.set(keptRooms.value.filter((room) => room.key !== key));
}
