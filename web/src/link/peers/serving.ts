/** Passes one guest's requests and sockets to the Web Worker, which holds them to a server's limits. */

import * as v from "valibot";
import { toBase64 } from "../../kit/base64";
import { newSecret } from "../secret";
import { withWorker } from "../site/host";
import type { Wire } from "../wire";
import type { Line } from "./meeting";

/** Of requests under way, and of sockets. */
const MOST_AT_ONCE = 32;

const Frame = v.union([
  v.object({ request: v.number(), name: v.string(), fields: v.string() }),
  v.object({ drop: v.number() }),
  v.object({ socket: v.number(), kind: v.picklist(["tables", "rooms"]), id: v.string() }),
  v.object({ socket: v.number(), text: v.string() }),
]);

/** A line carries only text, so a picture goes in base 64. */
function asText(content: Uint8Array, type: string): string {
  if (type.startsWith("image/")) return toBase64(content);
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(content);
}

/** `hear` throws at a frame that no page of ours would send. */
export function serve(line: Line, room: string): { hear(frame: unknown): void; end(): void } {
  const guest = { room, device: newSecret() };
  const requests = new Map<number, AbortController>();
  const sockets = new Map<number, Wire>();

  function requireSpace(held: Map<number, unknown>, number: number) {
    if (held.has(number) || held.size >= MOST_AT_ONCE) throw new Error("A guest asks for too much at once.");
  }

  function ask(request: number, name: string, fields: string) {
    const waiting = new AbortController();
    requireSpace(requests, request);
    requests.set(request, waiting);
    withWorker
      .ask(name, fields, { unwanted: waiting.signal, guest })
      .then(({ granted, type, content }) => {
        line.send({ request, granted, type, content: typeof content === "string" ? content : asText(content, type) });
      })
      .catch(() => {}) // it was dropped
      .finally(() => requests.delete(request));
  }

  function close(socket: number) {
    sockets.get(socket)?.close();
    sockets.delete(socket);
  }

  function open(socket: number, kind: "tables" | "rooms", id: string) {
    requireSpace(sockets, socket);
    const onText = (text: string) => line.send({ socket, text });
    const onClose = () => {
      close(socket);
      onText("");
    };
    sockets.set(socket, withWorker.open(kind, id, { onOpen() {}, onText, onClose }, guest));
  }

  return {
    hear(unchecked) {
      const frame = v.parse(Frame, unchecked);
      if ("request" in frame) ask(frame.request, frame.name, frame.fields);
      else if ("drop" in frame) requests.get(frame.drop)?.abort();
      else if ("kind" in frame) open(frame.socket, frame.kind, frame.id);
      else if (frame.text) sockets.get(frame.socket)?.send(frame.text);
      else close(frame.socket);
    },
    end() {
      for (const waiting of requests.values()) waiting.abort();
      for (const socket of [...sockets.keys()]) close(socket);
    },
  };
}
