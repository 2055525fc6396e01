// What this device remembers of the tables that it sat at.
import type { Joined } from "../generated/server";
import { api, problemOf } from "./api";
import { readSetting, useSetting, writeSetting } from "./setting";

/** As many as the server summarises in one request. */
const REMEMBERED = 200;

export interface Visit {
  id: string;
  seats: number[];
  /** The table's, when it held those seats. */
  version?: number;
}

export function tokenFor(id: string): string | null {
  return readSetting(`token.${id}`, "") || null;
}

export function useToken(id: string): string | null {
  return useSetting(`token.${id}`, "")[0] || null;
}

/** For a token that the table refuses: the device goes on as a spectator. */
export function forgetToken(id: string): void {
  writeSetting(`token.${id}`, "");
}

/** A rematch knows the same tokens as the tables before it. Returns whether that is news to this device. */
export function carryToken(id: string, rematch: string): boolean {
  const token = tokenFor(id);
  const isNews = token !== null && readSetting(`token.${rematch}`, null) === null;
  if (isNews) writeSetting(`token.${rematch}`, token);
  return isNews;
}

export function listRematch(id: string, rematch: string, seats: number[]): void {
  if (carryToken(id, rematch) && seats.length > 0) rememberVisit({ id: rematch, seats });
}

/** The server does nothing twice for one secret, and answers alike, so a request whose answer is lost can be repeated. */
export function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function secretFor(id: string): string | null {
  return readSetting(`secret.${id}`, "") || null;
}

/** Asks with the device's own secret for a table or a room, which outlasts a reload. */
export async function withSecret<Answer>(id: string, ask: (secret: string) => Promise<Answer>): Promise<Answer> {
  const earlier = secretFor(id);
  const secret = earlier ?? newSecret();
  writeSetting(`secret.${id}`, secret);
  return ask(secret).catch((thrown) => {
    const { status } = problemOf(thrown);
    if (!earlier && status >= 400 && status < 500) writeSetting(`secret.${id}`, "");
    throw thrown;
  });
}

async function enter(id: string, ask: (token: string | null, secret: string) => Promise<Joined>): Promise<void> {
  writeSetting(`token.${id}`, (await withSecret(id, (secret) => ask(tokenFor(id), secret))).token);
}

/** Adds the first open seat to those that this device holds. `retry` is the secret for any seat but its first. */
export function takeSeat(id: string, name: string, retry?: string): Promise<void> {
  return enter(id, (token, secret) => api.join(id, { name, token, retry: token ? retry : secret }));
}

/** It also gets back the token of an earlier request whose answer was lost. */
export function joinAsScreen(id: string): Promise<void> {
  return enter(id, (token, retry) => api.join(id, { watch: true, token, retry }));
}

export function claimSeat(id: string, key: string): Promise<void> {
  return enter(id, (token, retry) => api.claim(id, { key, token, retry }));
}

function undamaged(visits: Visit[]): Visit[] {
  return visits.filter((visit) => typeof visit?.id === "string" && Array.isArray(visit.seats));
}

function visitsExcept(id: string): Visit[] {
  return undamaged(readSetting("visits", [])).filter((visit) => visit.id !== id);
}

export function seatsAt(id: string): number[] {
  return undamaged(readSetting("visits", [])).find((visit) => visit.id === id)?.seats ?? [];
}

export function rememberVisit(visit: Visit): void {
  writeSetting("visits", [visit, ...visitsExcept(visit.id)].slice(0, REMEMBERED));
}

/** The token stays, so the table's link still leads back to the seat. */
export function forgetVisit(id: string): void {
  writeSetting("visits", visitsExcept(id));
}

export function useVisits(): Visit[] {
  return undamaged(useSetting<Visit[]>("visits", [])[0]);
}
