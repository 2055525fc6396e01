import type { Continuation, Curve, Line, Valuation } from "../../generated/huns";
import { request } from "../../shell/api";

export function askAbout<Answer>(line: Line, what: string, more = {}): Promise<Answer> {
  return request(`huns/analysis/${what}`, new Blob([JSON.stringify({ ...line, ...more })]));
}

export const upTo = (line: Line, step: number): Line => ({ ...line, actions: line.actions.slice(0, step) });

export const curveOf = (line: Line) => askAbout<Curve>(line, "curve");
export const valuationOf = (line: Line) => askAbout<Valuation>(line, "valuation");
export const continued = (line: Line, next: { seat: number; seed?: number; move?: string; level?: string }) =>
  askAbout<Continuation>(line, "continuation", next);
