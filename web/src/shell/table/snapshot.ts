import type { Problem } from "../../generated/server";
import type { Progress, State } from "../../generated/tables";

/**
 * `blocked`: the server answers requests but no socket opens, as behind a proxy that drops the upgrade.
 * `replaced`: a newer tab took this one's place, and coming back unasked would only push out another.
 */
export type Link = "connecting" | "online" | "offline" | "blocked" | "replaced" | "gone";

export interface Snapshot {
  link: Link;
  /** The last state, with the whole log and the material. */
  state: State | null;
  present: boolean[];
  spectators: number;
  /** The last that was heard of each seat in a race. */
  progress: Progress[];
  error: Problem | null;
  /** A move waits for the connection. */
  waiting: boolean;
}

/** States after the first carry only the log's new entries, and the material only once. */
export function accumulate(before: State | null, state: State): State {
  if (state.fresh || !before) return state;
  return {
    ...state,
    log: state.log.length > 0 ? [...before.log, ...state.log] : before.log,
    material: state.material ?? before.material,
  };
}
