/** The one place that knows which home these pages have. */

import { RUNTIME } from "../kit/mode";
import { VISIT } from "./peers/ticket";
import { toHost } from "./peers/toHost";
import { toServer } from "./server";
import { toWorker } from "./site/host";

export const way = VISIT ? toHost : RUNTIME ? toWorker : toServer;

/** What the home can do. */
export const can = {
  /** Be found from its address alone, and let other devices join a table that is in no room. */
  invite: way === toServer,
  /** Send an alert to a page that is closed. */
  alert: way === toServer,
  /** Keep its games on this device, work with no network, and host its rooms for other devices. */
  playOffline: way === toWorker,
  /** Be locked or put in a pocket: it is someone else's device. */
  sleep: way === toHost,
};
