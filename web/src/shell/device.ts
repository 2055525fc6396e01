// What this device remembers of the tables that it sat at.
import type { Joined } from "../generated/server";
import { api } from "./api";
import { readSetting, useSetting, writeSetting } from "./setting";

/** As many as the server summarises in one request. */
const REMEMBERED = 200;

export interface Visit {
  id: string;
  seats: number[];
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

/** A rematch knows the same tokens as the table before it. */
export function carryToken(id: string, rematch: string): void {
  const token = tokenFor(id);
  if (token && !tokenFor(rematch)) writeSetting(`token.${rematch}`, token);
}

async function enter(id: string, ask: (token: string | null) => Promise<Joined>): Promise<void> {
  writeSetting(`token.${id}`, (await ask(tokenFor(id))).token);
}

/** Adds the first open seat to those that this device holds. */
export function takeSeat(id: string, name: string): Promise<void> {
  return enter(id, (token) => api.join(id, { name, token }));
}

export function joinAsScreen(id: string): Promise<void> {
  return enter(id, (token) => api.join(id, { watch: true, token }));
}

export function claimSeat(id: string, key: string): Promise<void> {
  return enter(id, (token) => api.claim(id, { key, token }));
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
