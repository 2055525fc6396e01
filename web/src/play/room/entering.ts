// The ways in which a device comes to hold a member.
import type { RoomInfo } from "../../generated/rooms";
import { BREAKPOINTS } from "../../kit/breakpoints";
import { Refusal } from "../../kit/refusal";
import { call } from "../../link/call";
import { type Joiner, seatsAt, secrets, tokenFor, withSecret } from "../../link/device";
import { keepMembers, keepRoom, keptRoom, MOST_ON_A_DEVICE, tokensFor } from "./kept";

export function requireSpace({ key }: RoomInfo): void {
  if (tokensFor(key).length >= MOST_ON_A_DEVICE) throw new Refusal("screen_full", "", 409);
}

export async function join(room: RoomInfo, person: Joiner): Promise<void> {
  requireSpace(room);
  const joined = await withSecret(room.key, (retry) => call("POST rooms/{id}/join", { id: room.id, ...person, retry }));
  keepMembers(room, [joined]);
  secrets(room.key).set("");
}

/** Asks to be let in as a member. The answer comes on the room's socket. */
export async function knock(room: RoomInfo, member: string): Promise<void> {
  requireSpace(room);
  const [id, purpose] = [room.id, `${room.key}.${member}`];
  const asked = await withSecret(purpose, (retry) => call("POST rooms/{id}/knock", { id, member, retry }));
  keepRoom(room, { knock: { ...asked, askedMs: Date.now() } });
  secrets(purpose).set("");
}

/**
 * Follows a finished table's people to their room, and returns its link. If they have none yet, it is `room`,
 * or else a new one with this name.
 */
export async function comeFromTable(table: string, room: string | null, name: string): Promise<string> {
  const request = { id: table, token: tokenFor(table), name, room, tokens: tokensFor(room) };
  const { id, key, members } = await call("POST tables/{id}/room", request);
  const kept = keptRoom(key);
  const onlyWatched = members.length === 0 && !kept?.members.length && seatsAt(table).length === 0;
  const isScreen = onlyWatched && (kept?.isScreen ?? matchMedia(BREAKPOINTS.television).matches);
  keepMembers({ id, key, name: kept?.name ?? name }, members, { isScreen, cameFrom: table });
  return id;
}
