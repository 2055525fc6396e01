// The rooms that this device has been to, and the members that it holds in each.

import * as v from "valibot";
import type { Membership, RoomInfo } from "../../generated/rooms";
import { stored } from "../../kit/stored";
import { forgetTicket } from "../../link/peers";
import { perHome } from "../../link/peers/ticket";

/** As many as can share a screen. */
export const MOST_ON_A_DEVICE = 4;

const Held = v.object({
  member: v.string(),
  token: v.string(),
  /** The last `admitted_ms` that it has been told of. It is null until the room is heard: what came before is no news. */
  told: v.optional(v.nullable(v.number())),
});
export type Held = v.InferOutput<typeof Held>;

const Knock = v.object({
  member: v.string(),
  token: v.string(),
  code: v.string(),
  knock: v.string(),
  askedMs: v.number(),
  end: v.optional(v.picklist(["expired", "refused"])),
});
export type Knock = v.InferOutput<typeof Knock>;

const KeptRoom = v.object({
  key: v.string(),
  link: v.string(),
  name: v.string(),
  members: v.array(Held),
  /** It is a television here. */
  isScreen: v.optional(v.boolean()),
  /** Its request to be let in as a member. */
  knock: v.optional(Knock),
  /** The last table from which it followed its people here. */
  cameFrom: v.optional(v.string()),
  /** It has no need to be told to keep the host's personal link. */
  knowsOfLink: v.optional(v.boolean()),
  /** When last asked, the room was not there or did not know it. */
  isGone: v.optional(v.boolean()),
});
export type KeptRoom = v.InferOutput<typeof KeptRoom>;

type Named = Pick<RoomInfo, "id" | "key" | "name">;

export const keptRooms = stored(perHome("rooms"), v.array(KeptRoom), [], { isSeat: true });

/** The members that this device held in a room as the guest of another, to which that ticket led. */
export function heldAsGuest(room: string, ticket: string): Held[] {
  const visited = stored(perHome("rooms", ticket), v.array(KeptRoom), []).value;
  return visited.find(({ key }) => key === room)?.members ?? [];
}

/** By its link or its key. */
export function keptRoom(id: string | null): KeptRoom | undefined {
  return keptRooms.value.find(({ key, link }) => id === key || id === link);
}

export function tokensFor(id: string | null): string[] {
  return keptRoom(id)?.members.map(({ token }) => token) ?? [];
}

/** A room that is kept already stays where it is in the list. */
export function keepRoom({ id, key, name }: Named, change: Partial<KeptRoom>): boolean {
  const [all, old] = [keptRooms.value, keptRoom(key)];
  const room = v.parse(KeptRoom, { members: [], ...old, key, link: id, name, isGone: undefined, ...change });
  if (JSON.stringify(room) === JSON.stringify(old)) return true;
  return keptRooms.set(old ? all.map((each) => (each.key === key ? room : each)) : [room, ...all]);
}

export function keepMembers(room: Named, added: Membership[], change: Partial<KeptRoom> = {}): boolean {
  const others = keptRoom(room.key)?.members.filter((old) => !added.some(({ member }) => member === old.member));
  const members = [...(others ?? []), ...added.map(({ member, token }) => ({ member, token, told: null }))];
  return keepRoom(room, { members: members.slice(0, MOST_ON_A_DEVICE), isScreen: false, ...change });
}

/** The device needs no more telling of the last one that was let in as this member. */
export function noteTold(room: RoomInfo, member: string): void {
  const told = room.members.find((each) => each.member === member)?.admitted_ms ?? 0;
  const members = keptRoom(room.key)?.members.map((each) => (each.member === member ? { ...each, told } : each));
  if (members) keepRoom(room, { members });
}

export function forgetRoom(key: string): void {
  forgetTicket(key);
  keptRooms.set(keptRooms.value.filter((room) => room.key !== key));
}
