/** The games and rooms that were played with no server, as a file carries them. */

import * as v from "valibot";
import { problemOf } from "../kit/refusal";
import { call } from "./call";
import { rememberVisit, seatsAt, tokenFor, tokens } from "./device";
import { Door } from "./peers/doors";
import { newSecret } from "./secret";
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
  /** All that it has had. */
  links: v.optional(v.array(v.string())),
  /** The members that the saving device held. */
  held: v.optional(v.array(v.string())),
  /** A host has turned talk off. */
  is_quiet: v.optional(v.boolean()),
  doors: v.optional(v.pipe(v.array(Door), v.maxLength(100)), []),
  results: v.array(v.object({ table_id: v.string(), game: v.string(), at_ms: Whole, body: v.string() })),
});
export type LocalRoom = v.InferOutput<typeof LocalRoom>;

export const Local = v.object({ games: v.array(LocalGame), rooms: v.optional(v.array(LocalRoom), []) });
export type Local = v.InferOutput<typeof Local>;

/** With a key, only that room and its games. It does not wait for Python, so they can be saved even if that fails. */
export async function everythingLocal(key?: string): Promise<Local> {
  return v.parse(Local, can.playOffline ? await (await import("../site/database")).everything(key) : { games: [] });
}

/** What a game's header says of it. A file may hold anything there. */
export function stateOf({ header }: LocalGame): { room?: unknown; status?: unknown } {
  try {
    return Object(JSON.parse(header.state));
  } catch {
    return {};
  }
}

export type Arrival = "added" | "known" | "unreadable" | "notKept" | "notHere";

/** Gives this device every person's seat in a game that is no room's. */
export async function addLocalGame(game: LocalGame): Promise<Arrival> {
  if (!can.playOffline) return "notHere";
  try {
    const [token, file] = [tokenFor(game.header.id) ?? newSecret(), new Blob([JSON.stringify(game)])];
    const { id, seats, is_new } = await call("POST arrivals/game", { token }, { file });
    const isListed = seatsAt(id).length > 0 || rememberVisit({ id, seats });
    return !(tokens(id).set(token) && isListed) ? "notKept" : is_new ? "added" : "known";
  } catch (thrown) {
    return ["damaged", "bad_message"].includes(problemOf(thrown).code) ? "unreadable" : "notKept";
  }
}
