/** The archives of Python that a first game does not need. A device keeps those that it has fetched. */

import type { ExtrasCache, Part, Runtime } from "./messages";

const PATIENCE_MS = 120_000;

async function read(root: string, part: Part): Promise<ArrayBuffer> {
  // With no cache, or a full one, it still works while there is a network.
  const cache =
    "caches" in self
      ? await caches.open(`tablee extras ${root}` satisfies ExtrasCache).catch(() => undefined)
      : undefined;
  const kept = await cache?.match(root + part.address);
  const response =
    kept ?? (await fetch(root + part.address, { integrity: part.integrity, signal: AbortSignal.timeout(PATIENCE_MS) }));
  if (!kept) await cache?.put(root + part.address, response.clone()).catch(() => {});
  return response.arrayBuffer();
}

/** What `tablee.browser` calls with the name of a module that it lacks. */
export function fetcher(root: string, runtime: Runtime, unpack: (archive: ArrayBuffer) => void) {
  const asked = new Map<Part, Promise<void>>();
  return async (module: string) => {
    const part = Object.values(runtime).find(({ modules }) => modules?.includes(module));
    if (!part) return "unknown";
    try {
      if (!asked.has(part)) asked.set(part, read(root, part).then(unpack));
      await asked.get(part);
      return "unpacked";
    } catch {
      asked.delete(part);
      return "unreachable";
    }
  };
}
