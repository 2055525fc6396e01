/** Passes the page's requests and sockets to Python. An error with one of them ends only that one. */

import type { FromWorker, Guest, Start, ToWorker } from "./messages";

type From = [room?: string, device?: string];
type Proxy = import("pyodide/ffi").PyProxy;

export interface Host {
  answer(request: number, name: string, fields: string, file: Uint8Array, ...from: From): Promise<Proxy>;
  drop(request: number): void;
  connect(socket: number, kind: string, id: string, ...from: From): Promise<void>;
  hear(socket: number, text: string): void;
  lose(table: string): void;
}

/** A guest's open sockets and unanswered requests. Python makes a flood wait, so the rest of it is refused here. */
const MAX_HELD = 48;

export function passingTo(host: Host, tell: (message: FromWorker) => void) {
  const held = new Map<string, number>();
  const open = new Set<number>();

  /** Gives the code of a refusal, if Python could not be asked. */
  async function attempt(guest: Guest | undefined, work: (...from: From) => Promise<void>): Promise<string | null> {
    const from: From = guest ? [String(guest.room), String(guest.device)] : [];
    const count = (more: number) => {
      const now = (held.get(String(from)) ?? 0) + more;
      if (now) held.set(String(from), now);
      else held.delete(String(from));
      return now;
    };
    try {
      if (count(1) > MAX_HELD && guest) return "too_fast";
      await work(...from);
      return null;
    } catch (error) {
      // Pyodide marks the errors after which it cannot go on.
      if ((error as { pyodide_fatal_error?: boolean } | null)?.pyodide_fatal_error) throw error;
      console.error(error);
      return "internal";
    } finally {
      count(-1);
    }
  }

  function hangUp(socket: number, code: string): void {
    tell({ socket, text: JSON.stringify({ type: "error", code, message: "" }) });
    tell({ socket, text: "" });
  }

  return async (data: Exclude<ToWorker, Start>): Promise<void> => {
    if ("drop" in data) host.drop(data.drop);
    else if ("kind" in data) {
      const { socket, kind, id, guest } = data;
      open.add(socket);
      const code = await attempt(guest, async (...from) => await host.connect(socket, kind, id, ...from));
      open.delete(socket);
      if (code) hangUp(socket, code);
    } else if ("socket" in data) {
      const { socket, text } = data;
      const code = open.has(socket) && (await attempt(undefined, async () => host.hear(socket, text)));
      if (!code) return;
      hangUp(socket, code);
      host.hear(socket, "");
    } else {
      const { request, name, fields, file, guest } = data;
      const code = await attempt(guest, async (...from) => {
        const answer = await host.answer(request, name, fields, new Uint8Array(file), ...from);
        const [granted, type, content] = answer.toJs();
        answer.destroy();
        tell({ request, granted, type, content });
      });
      if (code)
        tell({ request, granted: false, type: "application/json", content: JSON.stringify({ code, message: "" }) });
    }
  };
}
