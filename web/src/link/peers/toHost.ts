/** The way in to the device that hosts a room. */

import type { GuestCall } from "../../generated/calls";
import { fromBase64 } from "../../kit/base64";
import { Channel, responseOf } from "../channel";
import { toWorker } from "../site/host";
import { type Way, within } from "../wire";

const PATIENCE_MS = 15_000;

type OfRoomOrTable = `${string} ${"rooms" | "tables"}/{id}${string}`;
const OF_ROOM_OR_TABLE = / (rooms|tables)\/{id}/;

type OfAnyGame<Call> = Call extends `${infer Verb} ${string}/${infer Rest}` ? `${Verb} */${Rest}` : Call;
const ofAnyGame = (call: string) => call.replace(/ \w+\//, " */");

/** What else a host answers. The rest, such as an analysis or a study of a pack, is this device's own work. */
const OTHERS: Record<OfAnyGame<Exclude<GuestCall, OfRoomOrTable>>, true> = {
  "GET server": true,
  "POST summaries": true,
  "GET */packs/{id}": true,
  "GET */pictures/{id}": true,
  "GET */recordings/{id}": true,
  "GET */journey": true,
  "GET */puzzles": true,
};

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
    if (!OF_ROOM_OR_TABLE.test(name) && !(ofAnyGame(name) in OTHERS)) return toWorker.ask(name, fields, extras);
    const unwanted = within(PATIENCE_MS, extras.unwanted);
    const answer = await withHost.ask(name, JSON.stringify(fields), { unwanted });
    if (!answer.type.startsWith("image/")) return responseOf(answer);
    return responseOf({ ...answer, content: fromBase64(`${answer.content}`) });
  },

  open: (kind, id, listener) => withHost.open(kind, id, listener),
};
