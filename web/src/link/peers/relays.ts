/** The relays through which devices find each other. Trystero speaks to them: this only says when. */

import { libName, sha1 } from "@trystero-p2p/core";
import { createEvent, getRelaySockets, pauseRelayReconnection, resumeRelayReconnection } from "trystero";

export const APP = "tablee";

const ALONE_MS = 3000;
const SPARE_MS = 60_000;

const sockets = (): WebSocket[] => Object.values(getRelaySockets());

export const openRelays = () => sockets().filter(({ readyState }) => readyState === WebSocket.OPEN);

let dialledAt = 0;

/** Trystero's own waits grow to a minute, which is too long for a phone that has just woken. */
function redial(): void {
  dialledAt = Date.now();
  resumeRelayReconnection();
  setTimeout(pauseRelayReconnection);
}

/** After a sleep or a change of network, a socket can be dead and not know it for minutes. */
export function renewRelays(): void {
  for (const socket of openRelays()) {
    socket.dispatchEvent(new Event("close"));
    socket.onclose = null;
    socket.close();
  }
  redial();
}

export function tendRelays(): void {
  if (dialledAt > 0) return;
  redial();
  setInterval(() => (openRelays().length === 0 || Date.now() - dialledAt > SPARE_MS) && redial(), ALONE_MS);
  addEventListener("online", renewRelays);
  document.addEventListener("visibilitychange", () => document.hidden || renewRelays());
}

/**
 * Guests are passive peers, so that they never connect to each other. Such a peer says nothing until it hears an
 * announcement, and the host makes one a minute. So a guest sends one itself, in the name of nobody: "0" sorts before
 * every peer's id, and Trystero makes no offer to such a peer.
 */
export async function ring(place: string, relays: WebSocket[]): Promise<void> {
  const topic = await sha1([libName, APP, place].join("@"));
  const event = await createEvent(topic, JSON.stringify({ peerId: "0" }));
  for (const relay of relays) if (relay.readyState === WebSocket.OPEN) relay.send(event);
}
