import { useCallback, useLayoutEffect, useReducer } from "preact/hooks";

// Storage can be blocked or full. What it refuses is kept here; seats are also kept in the tab's history, for a reload.
const unsaved = new Map<string, unknown>(globalThis.history?.state?.seats);
const listeners = new Set<(key: string) => void>();

// Other tabs share the storage, and with it this device's seats.
globalThis.addEventListener?.("storage", ({ key }) => {
  for (const listener of listeners) listener(key?.replace(/^tablee\./, "") ?? "");
});

const isSeat = (key: string) => key.startsWith("token.") || key === "rooms";

export const isUnsaved = (key: string) => unsaved.has(key);

function sameKind(stored: unknown, fallback: unknown): boolean {
  if (fallback === null) return true;
  return stored !== null && typeof stored === typeof fallback && Array.isArray(stored) === Array.isArray(fallback);
}

/** A JSON value kept on this device; `fallback` if it is missing, damaged or of another kind. */
export function readSetting<T>(key: string, fallback: T): T {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(`tablee.${key}`) ?? "");
    return sameKind(stored, fallback) ? (stored as T) : fallback;
  } catch {
    return fallback;
  }
}

export function writeSetting(key: string, value: unknown): void {
  try {
    localStorage.setItem(`tablee.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    const seats = [...unsaved].filter(([name]) => isSeat(name));
    if (isSeat(key)) history.replaceState({ ...history.state, seats }, "");
  }
  for (const listener of listeners) listener(key);
}

/** Like `useState`, but remembered on this device and shared by every component that names `key`. */
export function useSetting<T>(key: string, fallback: T): [T, (value: T) => void] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const listener = (changed: string) => changed === key && redraw();
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, [key]);
  return [readSetting(key, fallback), useCallback((value: T) => writeSetting(key, value), [key])];
}
