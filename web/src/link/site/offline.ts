/** Keeping the site's files on this device, and taking a new version of them. */

import { urlOf } from "../../kit/router";
import type { Offline, ToServiceWorker } from "../../site/messages";
import { report, status } from "./status";

const INSIST_MS = 1000;

let registration: ServiceWorkerRegistration | undefined;
/** The service worker of the version that this page shows. */
let own: ServiceWorker | null = null;

const ask = (worker: ServiceWorker | null | undefined, what: ToServiceWorker) => worker?.postMessage(what);

function follow(): void {
  if (!registration) return;
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = follow;
  own ??= active;
  report({ hasUpdate: Boolean(active && (waiting || active !== own)) });
  if (active?.state === "activated") ask(active, "mend");
  else if (installing && !active) report({ offline: "storing" });
}

/**
 * Chromium stops the old service worker to let the new one in. A request from any tab at that moment starts it again,
 * and the new one is then forgotten for five minutes, however often it asks. Only a navigation brings it back to mind.
 */
async function takeOver(): Promise<void> {
  const waiting = registration?.waiting;
  if (!waiting) return;
  ask(waiting, "take over");
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: urlOf("favicon.svg").href });
  const insist = setInterval(() => document.body.append(frame), INSIST_MS);
  await new Promise((done) => waiting.addEventListener("statechange", done));
  clearInterval(insist);
  frame.remove();
}

function hear({ data: offline }: MessageEvent<Offline>): void {
  report({ offline });
  // The stored version has lost files that the host no longer has, so only the new one can work offline.
  if (offline === "altered") takeOver();
}

/** Any other site of this origin may empty the cache or remove the service worker. This puts both back. */
async function check(): Promise<void> {
  try {
    registration = await navigator.serviceWorker.register("sw.js");
  } catch (error) {
    registration = await navigator.serviceWorker.getRegistration().catch(() => undefined);
    if (!registration) return report({ offline: error instanceof TypeError ? "unreachable" : "refused" });
  }
  registration.onupdatefound = follow;
  follow();
}

export function keepOffline(): void {
  if (!navigator.serviceWorker) return void report({ offline: "impossible" });
  own = navigator.serviceWorker.controller;
  new BroadcastChannel(urlOf(".").href).onmessage = hear;
  // An installed app may stay open for weeks, with no reload to make the browser look for a new version.
  const refresh = () => document.hidden || check().then(() => registration?.update().catch(() => {}));
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", refresh);
  check();
}

/** For as long as the page says whether it is ready. A fault that a retry would not cure is left to `keepOffline`. */
export function recheck(): void {
  if (document.hidden) return;
  const { offline } = status.value;
  if (offline === "ready" || offline === "unreachable") check();
  else if (offline === "storing") follow(); // a browser may stop a service worker before it has answered
}

/** Other tabs go on with their version, until they need a file that they have not loaded. */
export async function updateNow(): Promise<void> {
  await takeOver();
  location.reload();
}
