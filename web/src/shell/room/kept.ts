// The rooms that this device has been to, and the members that it holds in each.
import type { Membership, RoomInfo } from "../../generated/rooms";
import { readSetting, useSetting, writeSetting } from "../setting";

/** As many as can share a screen. */
export const MOST_ON_A_DEVICE = 4;

export interface KeptRoom {
  key: string;
  link: string;
  name: string;
  members: Membership[];
  /** It is a television here. */
  isScreen?: boolean;
}

function keptRooms(): KeptRoom[] {
  return readSetting<KeptRoom[]>("rooms", []).filter(
    (room) => typeof room?.key === "string" && Array.isArray(room.members),
  );
}

export function useKeptRooms(): KeptRoom[] {
  useSetting("rooms", []);
  return keptRooms();
}

/** By its link or its key. */
export function keptRoom(id: string | null): KeptRoom | undefined {
  return keptRooms().find(({ key, link }) => id === key || id === link);
}

export function useKeptRoom(id: string | null): KeptRoom | undefined {
  useKeptRooms();
  return keptRoom(id);
}

export function keepRoom({ id, key, name }: Pick<RoomInfo, "id" | "key" | "name">, change: Partial<KeptRoom>): void {
  const old = keptRoom(key);
  const room = { members: [], ...old, key, link: id, name, ...change };
  if (JSON.stringify(room) === JSON.stringify(old)) return;
  writeSetting("rooms", [room, ...keptRooms().filter((each) => each.key !== key)]);
}

export function keepMembers(room: Pick<RoomInfo, "id" | "key" | "name">, added: Membership[]): void {
  const others = keptRoom(room.key)?.members.filter((old) => !added.some(({ member }) => member === old.member));
  keepRoom(room, { members: [...(others ?? []), ...added].slice(0, MOST_ON_A_DEVICE), isScreen: false });
}

export function forgetRoom(key: string): void {
  writeSetting(
    "rooms",
    keptRooms().filter((room) => room.key !== key),
  );
}
