/** What the pages show about other devices. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { stored } from "../../kit/stored";
import { VISIT } from "./ticket";

/** The step at which a guest is stopped. */
export type Trouble = "unfit" | "relay" | "host" | "path" | "impostor" | "outdated" | "hostOutdated";

interface PeerStatus {
  /** As a guest, it has been let in since the page was loaded. */
  hasMet?: boolean;
  trouble?: Trouble;
  /** As a host. */
  guests: number;
  /** As a host, it reaches no relay. */
  isCutOff?: boolean;
  /** As a host, it has turned away a guest who has a newer version. */
  isOutdated?: boolean;
  /** As a host, it has given way to another tab. */
  isReplaced?: boolean;
  /** Two devices host the room. */
  isDoubled?: boolean;
}

export const peers = signal<PeerStatus>({ guests: 0 });

export function note(change: Partial<PeerStatus>): void {
  const now = peers.peek();
  if (Object.entries(change).some(([key, value]) => Reflect.get(now, key) !== value))
    peers.value = { ...now, ...change };
}

/** Browsers offer the signatures only on an https address, and some have no WebRTC. */
export const canMeet = () => isSecureContext && "RTCPeerConnection" in globalThis;

const Visited = v.object({ ticket: v.string(), host: v.string(), link: v.string(), name: v.string() });

/** The rooms on other devices. One has a `link` once this device has a place in it. */
export const visited = stored("visited", v.array(Visited), []);

export const thisVisit = () => visited.value.find(({ ticket }) => ticket === VISIT);

export function forgetThisVisit(): void {
  visited.set(visited.value.filter(({ ticket }) => ticket !== VISIT));
}

export function noteVisit(change: Partial<v.InferOutput<typeof Visited>>): void {
  const now = { ticket: VISIT ?? "", host: "", link: "", name: "", ...thisVisit(), ...change };
  if (JSON.stringify(now) === JSON.stringify(thisVisit())) return;
  visited.set([now, ...visited.value.filter(({ ticket }) => ticket !== VISIT)]);
}
