import type { Problem } from "../../generated/operations";
import type { Patch, Progress, State } from "../../generated/tables";
import type { Link } from "../../link/socket";

export interface Snapshot {
  link: Link;
  /** The last state, with the whole log and the material. */
  state: State | null;
  /** The view that this device found when it last connected. */
  arrival?: State["view"];
  /** The key of the table's room, which is known before the first state is shown. */
  room?: string | null;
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

/** A list holds the new value. An object holds the changes by key or by index, and the rest stays as it was. */
function changed<T>(old: T, changes: unknown): T {
  if (Array.isArray(changes)) return changes[0];
  const copy = (Array.isArray(old) ? [...old] : { ...old }) as Record<string, unknown>;
  for (const [key, inner] of Object.entries(changes as object)) copy[key] = changed(copy[key], inner);
  return copy as T;
}

/** The state that a patch stands for. Its view and table are new objects, since timers start from their arrival. */
export function patched(before: State, { version, changes, log }: Patch): State {
  const { view, table, ...rest } = changed(before, changes);
  return { ...rest, view: view && { ...view }, table: { ...table }, version, log, fresh: false, material: null };
}
