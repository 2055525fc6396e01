/** Requests and sockets over one stream of messages: to the Web Worker, or to the device that hosts a room. */

import type { FromWorker, Guest, ToWorker } from "../site/messages";
import type { Kind, Wire, WireListener } from "./wire";

/** If it `isLost`, the request may have been granted all the same. */
export type Answered = Extract<FromWorker, { request: number }> & { isLost?: boolean };
export type Heard = Answered | Extract<FromWorker, { socket: number }>;

interface Asking {
  file?: ArrayBuffer;
  unwanted?: AbortSignal;
  guest?: Guest;
}

export function responseOf({ granted, type, content, isLost }: Answered): Response {
  return new Response(content, { status: granted ? 200 : isLost ? 503 : 400, headers: { "Content-Type": type } });
}

export class Channel {
  private readonly requests = new Map<number, (answer: Answered) => void>();
  private readonly sockets = new Map<number, (text: string) => void>();
  private count = 0;

  /**
   * `tell` returns whether anyone is at the other end. If not, requests are refused with the code `failure`. So are
   * sockets, unless the other end `mayReturn`: they then only close, and their pages try again.
   */
  constructor(
    private readonly tell: (message: ToWorker) => boolean,
    private readonly failure: string,
    private readonly mayReturn = false,
  ) {}

  ask(name: string, fields: string, { file = new ArrayBuffer(0), unwanted, guest }: Asking): Promise<Answered> {
    const request = this.count++;
    return new Promise<Answered>((settle, reject) => {
      unwanted?.throwIfAborted();
      this.requests.set(request, settle);
      unwanted?.addEventListener("abort", () => {
        if (this.requests.has(request)) this.tell({ drop: request });
        reject(unwanted.reason);
      });
      if (!this.tell({ request, name, fields, file, guest })) this.refuse(request);
    }).finally(() => this.requests.delete(request));
  }

  open(kind: Kind, id: string, { onOpen, onText, onClose }: WireListener, guest?: Guest): Wire {
    const socket = this.count++;
    this.sockets.set(socket, (text) => (text ? onText(text) : onClose()));
    const isHeard = this.tell({ socket, kind, id, guest });
    queueMicrotask(() => this.sockets.has(socket) && (isHeard ? onOpen() : this.cut(socket)));
    return {
      send: (text) => this.tell({ socket, text }),
      close: () => this.sockets.delete(socket) && this.tell({ socket, text: "" }),
    };
  }

  hear(message: Heard): void {
    if ("socket" in message) this.sockets.get(message.socket)?.(message.text);
    else this.requests.get(message.request)?.(message);
  }

  /** The other end has gone. */
  hangUp(): void {
    for (const request of this.requests.keys()) this.refuse(request);
    for (const socket of [...this.sockets.keys()]) this.cut(socket);
  }

  private get problem(): string {
    return JSON.stringify({ type: "error", code: this.failure, message: "" });
  }

  private refuse(request: number): void {
    this.hear({ request, granted: false, type: "application/json", content: this.problem, isLost: true });
  }

  private cut(socket: number): void {
    if (!this.mayReturn) this.hear({ socket, text: this.problem });
    this.hear({ socket, text: "" });
  }
}
