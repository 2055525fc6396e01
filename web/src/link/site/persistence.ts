/** The browser's promise to keep this device's games. */

import * as v from "valibot";
import { stored } from "../../kit/stored";
import { report } from "./status";

const asked = stored("site.askedToKeep", v.boolean(), false);

export function reportKeeping(): void {
  if (asked.value) navigator.storage?.persisted?.().then((isKept) => report({ isKept }));
}

/** Firefox puts the question to its user, so it is asked only once. */
export function askToKeep(): void {
  if (asked.value) return;
  asked.set(true);
  navigator.storage?.persist?.().then((isKept) => report({ isKept }));
}
