// The ways in which a device comes to hold a member.
import type { RoomInfo } from "../../generated/rooms";
import { BREAKPOINTS } from "../../kit/breakpoints";
import { Refusal } from "../../kit/refusal";
import { call } from "../../link/call";
import { secrets, tokenFor, withSecret } from "../../link/device";
import { keepMembers, keepRoom, keptRoom, MOST_ON_A_DEVICE } from "./kept";

export function requireSpace({ key }: RoomInfo): void {
  if ((keptRoom(key)?.members.length ?? 0) >= MOST_ON_A_DEVICE) throw new Refusal("screen_full", "", 409);
}

export async function join(room: RoomInfo, name: string): Promise<void> {
  requireSpace(room);
  const joined = await withSecret(room.key, (retry) => call("POST rooms/{id}/join", { id: room.id, name, retry }));
  keepMembers(room, [joined]);
  secrets(room.key).set("");
}

/** Follows a finished table's people to their room, which is made with this name if need be. Returns its link. */
export async function comeFromTable(table: string, name: string): Promise<string> {
  const token = tokenFor(table);
  const { id, key, members } = await call("POST tables/{id}/room", { id: table, token, name });
  if (members.length > 0) keepMembers({ id, key, name }, members);
  else keepRoom({ id, key, name }, { isScreen: token !== null && matchMedia(BREAKPOINTS.television).matches });
  return id;
}
