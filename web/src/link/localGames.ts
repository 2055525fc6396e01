/** The games that were played with no server, as the progress file carries them. */

import * as v from "valibot";
import { IS_SITE } from "../kit/mode";
import { problemOf } from "../kit/refusal";
import { request } from "./api";
import { newSecret, rememberVisit, seatsAt, tokenFor, tokens } from "./device";

const Whole = v.pipe(v.number(), v.safeInteger());

/** A table's rows, which hold only the digests of its tokens. */
export const LocalGame = v.object({
  header: v.object({ id: v.string(), game: v.string(), state: v.string() }),
  entries: v.array(v.object({ version: Whole, at_ms: Whole, to_move: v.nullable(Whole), body: v.string() })),
});
export type LocalGame = v.InferOutput<typeof LocalGame>;

/** It does not wait for Python, so the games can be saved even if that fails to start. */
export async function localGames(): Promise<LocalGame[]> {
  return IS_SITE ? v.parse(v.array(LocalGame), await (await import("../site/shelf")).everyTable()) : [];
}

export type Arrival = "added" | "known" | "unreadable" | "notKept" | "notHere";

/** Gives this device every person's seat in that game. */
export async function addLocalGame(game: LocalGame): Promise<Arrival> {
  if (!IS_SITE) return "notHere";
  const token = tokenFor(game.header.id) ?? newSecret();
  try {
    const { id, seats, is_new } = await request<{ id: string; seats: number[]; is_new: boolean }>("arrivals", {
      ...game,
      token,
    });
    const isListed = seatsAt(id).length > 0 || rememberVisit({ id, seats });
    if (!tokens(id).set(token) || !isListed) return "notKept";
    return is_new ? "added" : "known";
  } catch (thrown) {
    return problemOf(thrown).code === "damaged" ? "unreadable" : "notKept";
  }
}
