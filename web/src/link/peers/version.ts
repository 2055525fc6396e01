/** A host and a guest play together only if their pages were made for the same Python. */

import { RUNTIME } from "../../kit/mode";
import { urlOf } from "../../kit/router";

export const VERSION = RUNTIME?.["tablee.zip"]?.address ?? "";

/** Whether the site publishes another version now. Its service worker lists its files, and is never cached. */
export async function isOutdated(): Promise<boolean> {
  const answer = await fetch(urlOf("sw.js"), { cache: "no-store" }).catch(() => null);
  return Boolean(answer?.ok) && !(await answer?.text())?.includes(VERSION);
}

/** The home page stores the new version for offline use, as it did the old one. */
export async function update(): Promise<void> {
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
}
