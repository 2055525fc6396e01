/** How a host shows that it is the one that a ticket names. Every guest knows the ticket, so its secret shows nothing. */

import * as v from "valibot";
import { hex, newSecret } from "../secret";
import type { Door } from "./doors";
import { pinOf } from "./ticket";

const ECDSA = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

export const Proof = v.object({ x: v.string(), y: v.string(), signature: v.array(v.number()) });
type Proof = v.InferOutput<typeof Proof>;

type Ends = Pick<RTCPeerConnection, "currentLocalDescription" | "currentRemoteDescription">;

const bytesOf = (text: string) => new TextEncoder().encode(text);

async function digestOf(x: string, y: string): Promise<string> {
  return hex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytesOf(`${x}.${y}`)), 0, 16));
}

const imported = (key: object, use: KeyUsage) =>
  crypto.subtle.importKey("jwk", { kty: "EC", crv: "P-256", ...key }, ECDSA, false, [use]);

/** Of the certificates with which that end may speak. */
function fingerprints(description: RTCSessionDescription | null): string[] {
  return [...new Set(description?.sdp.toLowerCase().match(/a=fingerprint:.*/g))].sort();
}

/** It names both ends of one connection, so a go-between cannot pass a signature on. */
function statement(challenge: string, host: RTCSessionDescription | null, guest: RTCSessionDescription | null) {
  const ends = [host, guest].map(fingerprints);
  if (ends.some((end) => end.length === 0)) throw new Error("A connection has no certificate.");
  return bytesOf(JSON.stringify(["tablee host", challenge, ...ends]));
}

export async function newDoor(room: string): Promise<Door> {
  const { privateKey } = await crypto.subtle.generateKey(ECDSA, true, ["sign"]);
  const { x = "", y = "", d = "" } = await crypto.subtle.exportKey("jwk", privateKey);
  return { room, ticket: `${newSecret()}.${await digestOf(x, y)}`, key: { x, y, d } };
}

export async function prove({ key }: Door, challenge: string, ends: Ends): Promise<Proof> {
  const said = statement(challenge, ends.currentLocalDescription, ends.currentRemoteDescription);
  const signature = await crypto.subtle.sign(ECDSA, await imported(key, "sign"), said);
  return { x: key.x, y: key.y, signature: [...new Uint8Array(signature)] };
}

/** The statement is fixed now, and the check that it returns comes later. */
export function challenge(ticket: string, ends: Ends): [string, (proof: Proof) => Promise<boolean>] {
  const fresh = newSecret();
  const said = statement(fresh, ends.currentRemoteDescription, ends.currentLocalDescription);
  const isSound = async ({ x, y, signature }: Proof) =>
    (await digestOf(x, y)) === pinOf(ticket) &&
    crypto.subtle.verify(ECDSA, await imported({ x, y }, "verify"), new Uint8Array(signature), said);
  return [fresh, isSound];
}
