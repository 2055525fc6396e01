// What this device remembers of the tables that it sat at.
import type { Status } from "../generated/tables";
import { api } from "./api";
import { readSetting, useSetting, writeSetting } from "./setting";

const REMEMBERED = 50;

export interface Visit {
  id: string;
  game: string;
  status: Status;
  names: string[];
  at: number;
}

export function tokenFor(id: string): string | null {
  return readSetting(`token.${id}`, "") || null;
}

/** Adds the first open seat to those that this device holds. */
export async function takeSeat(id: string, name: string, token = tokenFor(id)): Promise<void> {
  writeSetting(`token.${id}`, (await api.join(id, { name, token })).token);
}

function visitsExcept(id: string): Visit[] {
  return readSetting<Visit[]>("visits", []).filter((visit) => visit?.id !== id);
}

export function rememberVisit(visit: Visit): void {
  writeSetting("visits", [visit, ...visitsExcept(visit.id)].slice(0, REMEMBERED));
}

export function forgetVisit(id: string): void {
  writeSetting("visits", visitsExcept(id));
}

/** Latest first. */
export function useVisits(): Visit[] {
  return useSetting<Visit[]>("visits", [])[0].filter((visit) => Array.isArray(visit?.names) && visit.at > 0);
}
