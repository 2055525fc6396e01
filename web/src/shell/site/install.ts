/** Keeping the site's files and its games on this device. */

import * as v from "valibot";
import { stored } from "../stored";
import { report } from "./status";

const asked = stored("site.askedToKeep", v.boolean(), false);

export async function install(): Promise<void> {
  if (asked.value) navigator.storage?.persisted?.().then((isKept) => report({ isKept }));
  if (!navigator.serviceWorker) return report({ offline: "impossible" });
  const known = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  const registration = (await navigator.serviceWorker.register("sw.js").catch(() => undefined)) ?? known;
  if (!registration) return report({ offline: "failed" });
  const follow = () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = follow;
    const offline = active?.state === "activated" ? "ready" : (installing ?? waiting ?? active) ? "storing" : "failed";
    report({ offline, hasUpdate: Boolean(waiting && active) });
  };
  registration.onupdatefound = follow;
  follow();
}

/** Firefox puts the question to its user, so it is asked only once. */
export function askToKeep(): void {
  if (asked.value) return;
  asked.set(true);
  navigator.storage?.persist?.().then((isKept) => report({ isKept }));
}
