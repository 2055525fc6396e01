/** The service worker. A new version waits until it is asked for, or until every tab of the old one is closed. */

import { clientsClaim } from "workbox-core";
import { addPlugins, createHandlerBoundToURL, matchPrecache, precacheAndRoute } from "workbox-precaching";
import type { ExtrasCache, Offline, Runtime, ToServiceWorker } from "./messages";

/** `tablee site` writes both at the top of this file. */
declare const SITE_FILES: { url: string; revision: string | null; integrity: string }[];
declare const SITE_EXTRAS: Runtime;

// The pages' types know no service worker.
declare const registration: ServiceWorkerRegistration;
declare function skipWaiting(): Promise<void>;
type Errand = Parameters<ReturnType<typeof createHandlerBoundToURL>>[0]["event"];

const precached = SITE_FILES.filter(({ url }) => !Object.values(SITE_EXTRAS).some(({ address }) => address === url));

const pages = new BroadcastChannel(registration.scope);
const tell = (state: Offline) => pages.postMessage(state);

/** A wrong hash and a lost network give the same error, so it asks again, with the hash and without. */
async function causeOf(error: Error, address: string): Promise<Offline> {
  if (!(error instanceof TypeError)) return "refused";
  const file = SITE_FILES.find(({ url }) => registration.scope + url === address);
  const download = (integrity?: string) =>
    fetch(address, { cache: "reload", integrity })
      .then((response) => response.blob())
      .catch(() => null);
  return !(await download(file?.integrity)) && (await download()) ? "altered" : "unreachable";
}

/** Fetches again whatever has left the cache, which any other site of this origin may empty. */
async function mend(event: Errand): Promise<void> {
  for (const { url, integrity } of precached) {
    if (await matchPrecache(url)) continue;
    tell("storing");
    const request = new Request(url);
    await createHandlerBoundToURL(url)({ event, request, url: new URL(request.url), params: { integrity } });
  }
  tell("ready");
}

const extrasCache = () => caches.open(`tablee extras ${registration.scope}` satisfies ExtrasCache);

/** An update brings the new version of each extra that this device has, or else fails. */
async function renewExtras(): Promise<void> {
  const cache = await extrasCache();
  const kept = (await cache.keys()).map(({ url }) => url);
  for (const [name, { address, integrity }] of Object.entries(SITE_EXTRAS)) {
    const isStale = !kept.includes(registration.scope + address) && kept.some((url) => url.endsWith(`-${name}`));
    if (isStale) await cache.add(new Request(address, { integrity }));
  }
}

async function dropOldExtras(): Promise<void> {
  const cache = await extrasCache();
  const current = Object.values(SITE_EXTRAS).map(({ address }) => registration.scope + address);
  for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
}

addPlugins([
  {
    async handlerDidError({ error, event, request }) {
      // With its file gone from the cache and changed on the host, a page is better new than missing.
      if (event.type === "fetch") return fetch(request);
      // An update that fails leaves the stored version as it was.
      if (event.type !== "install" || !registration.active) tell(await causeOf(error, request.url));
    },
  },
]);
precacheAndRoute(precached, { ignoreURLParametersMatching: [/./] });
clientsClaim();
addEventListener("install", (event) => (event as Errand).waitUntil(renewExtras()));
addEventListener("activate", (event) => (event as Errand).waitUntil(dropOldExtras()));

let mending: Promise<void> | undefined;

addEventListener("message", (event: MessageEvent<ToServiceWorker>) => {
  if (event.data === "take over") return void skipWaiting();
  const errand = event as unknown as Errand;
  mending ??= mend(errand)
    .catch(() => {}) // the pages have been told why
    .finally(() => {
      mending = undefined;
    });
  errand.waitUntil(mending);
});
