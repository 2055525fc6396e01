/** The way in to a server: HTTP and WebSocket. */

import { urlOf } from "../kit/router";
import { type Way, within } from "./wire";

const PATIENCE_MS = 10_000;

/** An operation's name is its route. Returns that address, and the fields that it does not hold. */
function route(operation: string, request: object): [URL, Record<string, unknown>] {
  const rest: Record<string, unknown> = { ...request };
  const path = operation.replace(/^\w+ /, "api/").replace(/{(\w+)}/g, (_, name) => {
    const value = String(rest[name]);
    delete rest[name];
    return encodeURIComponent(value);
  });
  return [urlOf(path), rest];
}

/** With all of the request in it. */
export function addressOf(operation: string, request: object): string {
  const [url, rest] = route(operation, request);
  for (const [name, value] of Object.entries(rest)) {
    for (const each of [value ?? []].flat()) url.searchParams.append(name, String(each));
  }
  return url.href;
}

export const toServer: Way = {
  isRemote: true,

  ask(operation, request, { file, unwanted }) {
    const signal = within(file ? 3 * PATIENCE_MS : PATIENCE_MS, unwanted);
    if (operation.startsWith("GET")) return fetch(addressOf(operation, request), { signal });
    const post = { method: "POST", headers: { "Content-Type": "application/json" }, signal };
    if (file) return fetch(addressOf(operation, request), { ...post, body: file });
    const [url, rest] = route(operation, request);
    return fetch(url, { ...post, body: JSON.stringify(rest) });
  },

  open(kind, id, { onOpen, onText, onClose }) {
    const socket = new WebSocket(addressOf(`GET ${kind}/{id}/ws`, { id }).replace(/^http/, "ws"));
    socket.onopen = onOpen;
    socket.onmessage = ({ data }) => onText(data);
    socket.onclose = onClose;
    return {
      send: (text) => socket.send(text),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
