/** The one place that knows which home these pages have. */

import { RUNTIME } from "../kit/mode";
import { toServer } from "./server";
import { toWorker } from "./site/host";

export const way = RUNTIME ? toWorker : toServer;

/** What the home can do. */
export const can = {
  /** Let other devices join. */
  invite: !RUNTIME,
  /** Read, store and study a designer's packs. */
  design: !RUNTIME,
  /** Keep its games on this device, and work with no network. */
  playOffline: Boolean(RUNTIME),
};
