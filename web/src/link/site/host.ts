/** The Web Worker that stands for a server, as the pages reach it. */

import type { Problem } from "../../generated/server";
import { urlOf } from "../../kit/router";
import type { FromWorker, Runtime, ToWorker } from "../../site/messages";
import { keepOffline } from "./offline";
import { askToKeep, reportKeeping } from "./persistence";
import { report } from "./status";

type Answer = { answer: unknown; refusal?: undefined } | { refusal: Problem };

const FAILED: Problem = { code: "python_failed", message: "" };
const RETRY_MS = 1000;

const requests = new Map<number, (answer: Answer) => void>();
const sockets = new Map<number, (text: string) => void>();
let worker: Worker | undefined;
let count = 0;

const tell = (message: ToWorker) => worker?.postMessage(message);

function fail(): void {
  worker?.terminate();
  worker = undefined;
  report({ failed: true });
  for (const settle of requests.values()) settle({ refusal: FAILED });
  for (const hear of sockets.values()) hear(JSON.stringify({ type: "error", ...FAILED }));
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
    else requests.get(data.request)?.(JSON.parse(data.json));
  };
  tell({ runtime, root: urlOf(".").href });
}

export async function askHost(path: string, body?: Blob | string, unwanted?: AbortSignal): Promise<Answer> {
  const [request, bytes] = [count++, await new Blob([body ?? ""]).arrayBuffer()];
  unwanted?.throwIfAborted();
  if (!worker) return { refusal: FAILED };
  if (path === "tables") askToKeep();
  tell({ request, method: body === undefined ? "GET" : "POST", path, body: bytes });
  unwanted?.addEventListener("abort", () => tell({ drop: request }));
  return new Promise<Answer>((settle) => requests.set(request, settle)).finally(() => requests.delete(request));
}

/** A table's live connection, which is opened again until `close`. */
export class HostSocket<Message> {
  private socket = -1;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly table: string,
    private readonly hello: object,
    private readonly onMessage: (message: Message) => void,
  ) {
    this.open();
  }

  send(message: object): boolean {
    if (!sockets.has(this.socket)) return false;
    tell({ socket: this.socket, table: this.table, text: JSON.stringify(message) });
    return true;
  }

  close(): void {
    clearTimeout(this.timer);
    if (sockets.delete(this.socket)) tell({ socket: this.socket, table: this.table, text: "" });
  }

  private open(): void {
    this.socket = count++;
    sockets.set(this.socket, (text) => {
      if (text) return this.onMessage(JSON.parse(text));
      this.close();
      this.timer = setTimeout(() => this.open(), RETRY_MS);
    });
    this.send({ type: "hello", ...this.hello });
  }
}
