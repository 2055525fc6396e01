/** The way in to the device that hosts a room. */

import { fromBase64 } from "../../kit/base64";
import { Channel, responseOf } from "../channel";
import { toWorker } from "../site/host";
import { type Way, within } from "../wire";

const PATIENCE_MS = 15_000;

/** The rest, such as an analysis or a study of a pack, is this device's own work. */
const FOR_THE_HOST = /^GET (?!\w+\/(solutions|packs\/{id}\/({format}|studies)))|^POST (summaries|rooms\/|tables\/)/;

let host: { send(frame: object): void } | undefined;

export const withHost = new Channel(
  (message) => {
    host?.send({ ...message, file: undefined });
    return host !== undefined;
  },
  "unreachable",
  true,
);

/** Only ever with a line whose proof has been checked. */
export function speakTo(line: typeof host): void {
  if (line === host) return;
  withHost.hangUp();
  host = line;
}

export const toHost: Way = {
  isRemote: true,

  async ask(name, fields, extras) {
    if (!FOR_THE_HOST.test(name)) return toWorker.ask(name, fields, extras);
    const unwanted = within(PATIENCE_MS, extras.unwanted);
    const answer = await withHost.ask(name, JSON.stringify(fields), { unwanted });
    if (!answer.type.startsWith("image/")) return responseOf(answer);
    return responseOf({ ...answer, content: fromBase64(`${answer.content}`) });
  },

  open: (kind, id, listener) => withHost.open(kind, id, listener),
};
