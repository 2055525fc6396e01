// What a device shows a table, to be known there.
import type { TableInfo } from "../../generated/tables";
import { tokenFor } from "../../link/device";
import { lastHeard } from "./connection";
import { keptRoom, MOST_ON_A_DEVICE, tokensFor } from "./kept";

export type Proof = { token: string | null } | { tokens: string[] };

const dealt = (table: string) => lastHeard()?.tables.find(({ id }) => id === table);

/** At a room's table, all its members; a television shows none, so it is sent no secret. `room` is undefined until the table has said. */
export function proofAt(table: string, room: string | null | undefined): Proof {
  const key = room ?? (dealt(table) && lastHeard()?.key) ?? null;
  if (keptRoom(key)?.isScreen) return { token: null };
  const [token, members] = [tokenFor(table), tokensFor(key)];
  if (members.length === 0) return { token };
  return { tokens: [...new Set(token ? [token, ...members] : members)].slice(0, MOST_ON_A_DEVICE) };
}

/** The token of whoever sits in one of this device's seats. */
export function tokenOfSeat({ id, room }: TableInfo, seat: number): string {
  const held = keptRoom(room)?.members ?? [];
  return (held.find(({ member }) => member === dealt(id)?.members[seat]) ?? held[0])?.token ?? tokenFor(id) ?? "";
}
