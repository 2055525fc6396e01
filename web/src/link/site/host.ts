/** The way in to the Web Worker, which stands for a server. */

import { urlOf } from "../../kit/router";
import type { FromWorker, Runtime, ToWorker } from "../../site/messages";
import type { Way } from "../wire";
import { keepOffline } from "./offline";
import { askToKeep, reportKeeping } from "./persistence";
import { report } from "./status";

const FAILED = { type: "error", code: "python_failed", message: "" };

const requests = new Map<number, (answer: Response) => void>();
const sockets = new Map<number, (text: string) => void>();
let worker: Worker | undefined;
let count = 0;

const tell = (message: ToWorker) => worker?.postMessage(message);

const failure = () => new Response(JSON.stringify(FAILED), { status: 503 });

function hangUp(hear: (text: string) => void): void {
  hear(JSON.stringify(FAILED));
  hear("");
}

function fail(): void {
  worker?.terminate();
  worker = undefined;
  report({ failed: true });
  for (const settle of requests.values()) settle(failure());
  for (const hear of sockets.values()) hangUp(hear);
}

export function startHost(runtime: Runtime): void {
  worker = new Worker(urlOf(runtime["worker.js"]?.address ?? ""), { type: "module" });
  reportKeeping();
  let hasStarted = false;
  worker.onerror = () => void (hasStarted || fail()); // later, a stray error leaves Python sound
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("failed" in data) {
      console.error(data.failed);
      fail();
      if (data.isUnfit) dispatchEvent(new Event("unfitbrowser")); // for `public/check.js`
    } else if ("progress" in data) {
      report(data);
      hasStarted = data.progress === 1;
      if (hasStarted) keepOffline(); // now, so that nothing is downloaded twice
    } else if ("socket" in data) sockets.get(data.socket)?.(data.text);
    else {
      const { request, granted, type, content } = data;
      requests.get(request)?.(
        new Response(content, { status: granted ? 200 : 400, headers: { "Content-Type": type } }),
      );
    }
  };
  tell({ runtime, root: urlOf(".").href });
}

export const toWorker: Way = {
  isRemote: false,

  async ask(name, fields, { file, unwanted }) {
    const [request, bytes] = [count++, await new Blob([file ?? ""]).arrayBuffer()];
    unwanted?.throwIfAborted();
    if (!worker) return failure();
    if (name === "POST tables" || name === "POST rooms") askToKeep();
    tell({ request, name, fields: JSON.stringify(fields), file: bytes });
    unwanted?.addEventListener("abort", () => tell({ drop: request }));
    return new Promise<Response>((settle) => requests.set(request, settle)).finally(() => requests.delete(request));
  },

  open(kind, id, { onOpen, onText, onClose }) {
    const socket = count++;
    const hear = (text: string) => sockets.has(socket) && (text ? onText(text) : onClose());
    sockets.set(socket, hear);
    tell({ socket, kind, id });
    queueMicrotask(() => sockets.has(socket) && (worker ? onOpen() : hangUp(hear)));
    return {
      send: (text) => tell({ socket, text }),
      close: () => sockets.delete(socket) && tell({ socket, text: "" }),
    };
  },
};
