/** The keys to the rooms that this device hosts. Whoever has a copy of one can host that room under its link. */

import * as v from "valibot";
import { stored, union } from "../../kit/stored";

export const TICKET = /^[\da-f]{32}\.[\da-f]{32}$/;

export const Door = v.object({
  /** The room's key. */
  room: v.string(),
  /** What its link carries: a secret under which devices meet, a dot, and the digest of the public key. */
  ticket: v.pipe(v.string(), v.regex(TICKET)),
  /** An ECDSA key on P-256, as in a JWK. */
  key: v.object({ x: v.string(), y: v.string(), d: v.string() }),
});
export type Door = v.InferOutput<typeof Door>;

export const doors = stored("doors", v.array(Door), [], {
  merge: (ours, theirs) => union(ours, theirs, ({ ticket }) => ticket),
});

export const doorOf = (room: string) => doors.value.find((door) => door.room === room);
