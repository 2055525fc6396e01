/** The archives of Python that a first game does not need. A device keeps those that it has fetched. */

import type { Part, Runtime } from "./messages";

const PATIENCE_MS = 120_000;

const cacheOf = (root: string) => caches.open(`tablee extras ${root}`);

const download = (root: string, { address, integrity }: Part) =>
  fetch(root + address, { integrity, signal: AbortSignal.timeout(PATIENCE_MS) });

async function read(root: string, part: Part): Promise<ArrayBuffer> {
  // With no cache, or a full one, it still works while there is a network.
  const cache = "caches" in self ? await cacheOf(root).catch(() => undefined) : undefined;
  const kept = await cache?.match(root + part.address);
  const response = kept ?? (await download(root, part));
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

/** For an update: stores the new version of each extra that this device has. Throws if it cannot. */
export async function renew(root: string, extras: Runtime): Promise<void> {
  const cache = await cacheOf(root);
  const kept = (await cache.keys()).map(({ url }) => url);
  for (const [name, part] of Object.entries(extras)) {
    const isStale = !kept.includes(root + part.address) && kept.some((url) => url.endsWith(`-${name}`));
    if (isStale) await cache.put(root + part.address, await download(root, part));
  }
}

export async function dropOthers(root: string, extras: Runtime): Promise<void> {
  const cache = await cacheOf(root);
  const current = Object.values(extras).map(({ address }) => root + address);
  for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
}
