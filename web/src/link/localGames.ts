/** The games and rooms that were played with no server, as the progress file carries them. */

import * as v from "valibot";
import { problemOf } from "../kit/refusal";
import { call } from "./call";
import { newSecret, rememberVisit, seatsAt, tokenFor, tokens } from "./device";
import { can } from "./way";

const Whole = v.pipe(v.number(), v.safeInteger());

/** A table's rows, which hold only the digests of its tokens. */
export const LocalGame = v.object({
  header: v.object({ id: v.string(), game: v.string(), state: v.string() }),
  entries: v.array(v.object({ version: Whole, at_ms: Whole, to_move: v.nullable(Whole), body: v.string() })),
});
export type LocalGame = v.InferOutput<typeof LocalGame>;

export const LocalRoom = v.object({
  key: v.string(),
  state: v.string(),
  results: v.array(v.object({ table_id: v.string(), game: v.string(), at_ms: Whole, body: v.string() })),
});
export type LocalRoom = v.InferOutput<typeof LocalRoom>;

export const Local = v.object({ games: v.array(LocalGame), rooms: v.optional(v.array(LocalRoom), []) });
export type Local = v.InferOutput<typeof Local>;

/** It does not wait for Python, so they can be saved even if that fails to start. */
export async function everythingLocal(): Promise<Local> {
  return v.parse(Local, can.playOffline ? await (await import("../site/database")).everything() : { games: [] });
}

export type Arrival = "added" | "known" | "unreadable" | "notKept" | "notHere";

/** `take` returns whether it was new here, or nothing if this device could not remember it. */
export async function arrival(of: object, take: (file: Blob) => Promise<boolean | undefined>): Promise<Arrival> {
  if (!can.playOffline) return "notHere";
  try {
    const isNew = await take(new Blob([JSON.stringify(of)]));
    return isNew === undefined ? "notKept" : isNew ? "added" : "known";
  } catch (thrown) {
    return problemOf(thrown).code === "damaged" ? "unreadable" : "notKept";
  }
}

/** Gives this device every person's seat in that game. */
export function addLocalGame(game: LocalGame): Promise<Arrival> {
  return arrival(game, async (file) => {
    const token = tokenFor(game.header.id) ?? newSecret();
    const { id, seats, is_new } = await call("POST arrivals/game", { token }, { file });
    const isListed = seatsAt(id).length > 0 || rememberVisit({ id, seats });
    return tokens(id).set(token) && isListed ? is_new : undefined;
  });
}
