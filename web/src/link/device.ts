// What this device remembers of its owner, and of the tables that it sat at.

import * as v from "valibot";
import type { Joined } from "../generated/operations";
import type { Face } from "../generated/tables";
import { CHARACTER_IDS, COLOURS } from "../kit/face/looks";
import { problemOf } from "../kit/refusal";
import { stored, storedEach } from "../kit/stored";
import { call } from "./call";
import { perHome } from "./peers/ticket";
import { newSecret } from "./secret";

const Visit = v.object({
  id: v.string(),
  seats: v.array(v.number()),
  /** The table's, when it held those seats. */
  version: v.optional(v.number()),
});
export type Visit = v.InferOutput<typeof Visit>;

export const KeptFace = v.object({ character: v.picklist(CHARACTER_IDS), colour: v.picklist(COLOURS) });

export const ownName = stored("name", v.string(), "");
export const ownFace = stored("face", v.nullable(KeptFace), null);
/** The latest first. */
export const keptVisits = stored(perHome("visits"), v.array(Visit), []);
/** By table. It is empty once the table has refused it, and null if there never was one. */
export const tokens = storedEach((id) =>
  stored(perHome(`token.${id}`), v.nullable(v.string()), null, { isSeat: true }),
);
/** By table or room. */
export const secrets = storedEach((id) => stored(perHome(`secret.${id}`), v.string(), ""));

export function tokenFor(id: string): string | null {
  return tokens(id).value || null;
}

/** For a token that the table refuses: the device goes on as a spectator. */
export function forgetToken(id: string): void {
  tokens(id).set("");
}

/** A rematch knows the same tokens as the tables before it. Returns whether that is news to this device. */
export function carryToken(id: string, rematch: string): boolean {
  const token = tokenFor(id);
  const isNews = token !== null && tokens(rematch).value === null;
  if (isNews) tokens(rematch).set(token);
  return isNews;
}

export function listRematch(id: string, rematch: string, seats: number[]): void {
  if (carryToken(id, rematch) && seats.length > 0) rememberVisit({ id: rematch, seats });
}

export function secretFor(id: string): string | null {
  return secrets(id).value || null;
}

/**
 * Asks with the device's own secret for a table or a room, which outlasts a reload. The home does nothing twice for
 * one secret, and answers alike, so a request whose answer is lost can be repeated.
 */
export async function withSecret<Answer>(id: string, ask: (secret: string) => Promise<Answer>): Promise<Answer> {
  const earlier = secretFor(id);
  const secret = earlier ?? newSecret();
  secrets(id).set(secret);
  return ask(secret).catch((thrown) => {
    const { status } = problemOf(thrown);
    if (!earlier && status >= 400 && status < 500) secrets(id).set("");
    throw thrown;
  });
}

async function enter(id: string, ask: (token: string | null, secret: string) => Promise<Joined>): Promise<void> {
  tokens(id).set((await withSecret(id, (secret) => ask(tokenFor(id), secret))).token);
}

export interface Joiner {
  name: string;
  /** A wish: if its character is taken, another is given. */
  face: Face;
}

/** Adds the first open seat to those that this device holds. `retry` is the secret for any seat but its first. */
export function takeSeat(id: string, { name, face }: Joiner, retry?: string): Promise<void> {
  return enter(id, (token, secret) =>
    call("POST tables/{id}/join", { id, name, face, token, retry: token ? retry : secret }),
  );
}

/** It also gets back the token of an earlier request whose answer was lost. */
export function joinAsScreen(id: string): Promise<void> {
  return enter(id, (token, retry) => call("POST tables/{id}/join", { id, watch: true, token, retry }));
}

export function claimSeat(id: string, key: string): Promise<void> {
  return enter(id, (token, retry) => call("POST tables/{id}/claim", { id, key, token, retry }));
}

const visitsExcept = (id: string) => keptVisits.value.filter((visit) => visit.id !== id);

export function seatsAt(id: string): number[] {
  return keptVisits.value.find((visit) => visit.id === id)?.seats ?? [];
}

export function rememberVisit(visit: Visit): boolean {
  return keptVisits.set([visit, ...visitsExcept(visit.id)]);
}

/** The token stays, so the table's link still leads back to the seat. */
export function forgetVisit(id: string): void {
  keptVisits.set(visitsExcept(id));
}
