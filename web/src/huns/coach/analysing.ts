import type { Line } from "../../generated/huns";
import { call } from "../../link/call";

export const fileOf = (line: Line) => new Blob([JSON.stringify(line)]);

export const upTo = (line: Line, step: number): Line => ({ ...line, actions: line.actions.slice(0, step) });

export const curveOf = (line: Line, unwanted: AbortSignal) =>
  call("POST huns/analysis/curve", {}, { file: fileOf(line), unwanted });
export const valuationOf = (line: Line, unwanted: AbortSignal) =>
  call("POST huns/analysis/valuation", {}, { file: fileOf(line), unwanted });
export const positionOf = (line: Line, unwanted: AbortSignal) =>
  call("POST huns/analysis/position", {}, { file: fileOf(line), unwanted });
export const continued = (line: Line, next: { seat: number; seed?: number; move?: string; level?: string }) =>
  call("POST huns/analysis/continuation", {}, { file: fileOf({ ...line, ...next }) });
