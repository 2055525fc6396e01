import { vi } from "vitest";

/** Gives a test an empty `localStorage`, which Node.js lacks. */
export function newStorage() {
  const storage = { texts: new Map<string, string>(), isFull: false };
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.texts.get(key) ?? null,
    removeItem: (key: string) => storage.texts.delete(key),
    setItem(key: string, text: string) {
      if (storage.isFull && text.length > (storage.texts.get(key)?.length ?? 0)) throw new Error("full");
      storage.texts.set(key, text);
    },
  });
  return storage;
}
