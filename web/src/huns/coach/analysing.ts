import type { Continuation, Curve, Line, Valuation } from "../../generated/huns";
import { request } from "../../link/api";

export function askAbout<Answer>(line: Line, what: string, more = {}, unwanted?: AbortSignal): Promise<Answer> {
  return request(`huns/analysis/${what}`, new Blob([JSON.stringify({ ...line, ...more })]), unwanted);
}

export const upTo = (line: Line, step: number): Line => ({ ...line, actions: line.actions.slice(0, step) });

export const curveOf = (line: Line, unwanted: AbortSignal) => askAbout<Curve>(line, "curve", {}, unwanted);
export const valuationOf = (line: Line, unwanted: AbortSignal) => askAbout<Valuation>(line, "valuation", {}, unwanted);
export const continued = (line: Line, next: { seat: number; seed?: number; move?: string; level?: string }) =>
  askAbout<Continuation>(line, "continuation", next);
