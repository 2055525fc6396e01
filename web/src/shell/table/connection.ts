import type { ClientMessage } from "../../generated/server";
import type { Patch, Ping, Presence, Progress, Error as Refused, State } from "../../generated/tables";
import { api } from "../api";
import { forgetToken } from "../device";
import { urlOf } from "../router";
import { reloadIfUpgraded } from "../upgrade";
import { accumulate, type Link, patched, type Snapshot } from "./snapshot";

type ServerMessage = State | Patch | Presence | Progress | Ping | Refused;

/** The server pings more often than this, so a longer silence is a dead network that sent no close frame. */
const SILENCE_MS = 8000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const BLOCKED_AFTER = 3;

/** One table's socket, opened again for as long as the page wants it. */
export class Connection {
  snapshot: Snapshot = {
    link: "connecting",
    state: null,
    present: [],
    spectators: 0,
    progress: [],
    error: null,
    waiting: false,
  };
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasOpened = false;
  private failures = 0;
  /** Sockets in a row that did not open although the server answered a request. */
  private blocks = 0;
  private token: string | null = null;
  private heardAt = 0;
  /** The last move, until the server answers it. */
  private move: Extract<ClientMessage, { type: "move" }> | null = null;
  private readonly listeners = new Set<(state: State) => void>();

  constructor(
    private readonly id: string,
    private readonly onChange: (snapshot: Snapshot) => void,
  ) {}

  /** Connects as the device that holds `token`, or as a spectator. Returns the way to stop. */
  start(token: string | null): () => void {
    this.token = token;
    const wake = () => {
      if (document.hidden || this.snapshot.link === "gone" || this.snapshot.link === "replaced") return;
      if (!this.socket) this.connect();
      // Timers stand still while a phone sleeps, but the date moves on.
      else if (Date.now() - this.heardAt > SILENCE_MS) this.retry();
    };
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
    this.connect();
    return () => {
      removeEventListener("online", wake);
      document.removeEventListener("visibilitychange", wake);
      this.drop();
    };
  }

  readonly send = (message: ClientMessage): void => {
    if (message.type === "move") this.move = message;
    if (this.snapshot.link === "online" && this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify(message));
      if (this.snapshot.error) this.update({ error: null });
    } else this.update(message.type === "move" ? { waiting: true } : { error: { code: "not_sent", message: "" } });
  };

  readonly subscribe = (listener: (state: State) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private connect(): void {
    this.drop();
    const socket = new WebSocket(urlOf(`api/tables/${this.id}/ws`).href.replace(/^http/, "ws"));
    this.socket = socket;
    this.hasOpened = false;
    this.expectNews();
    socket.onopen = () => {
      this.hasOpened = true;
      this.blocks = 0;
      socket.send(JSON.stringify({ type: "hello", token: this.token, patches: true }));
    };
    socket.onmessage = (event) => {
      this.expectNews();
      this.receive(JSON.parse(event.data));
    };
    socket.onclose = () => this.retry();
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "ping":
        this.socket?.send(JSON.stringify({ type: "pong", id: message.id }));
        break;
      case "state":
        if (this.failures > 0) reloadIfUpgraded();
        this.failures = 0;
        for (const listener of this.listeners) listener(message);
        this.update({ link: "online", state: accumulate(this.snapshot.state, message) });
        this.settleMove(message);
        break;
      case "patch":
        if (this.snapshot.state) this.receive(patched(this.snapshot.state, message));
        break;
      case "presence":
        this.update({ present: message.seats, spectators: message.spectators });
        break;
      case "progress":
        this.update({ progress: [...this.snapshot.progress.filter(({ seat }) => seat !== message.seat), message] });
        break;
      case "error":
        this.move = null;
        this.update({ error: message });
        if (message.code === "bad_token") forgetToken(this.id);
        if (message.code === "too_many_tabs") this.giveUp("replaced");
        if (message.code === "no_table") this.giveUp("gone");
    }
  }

  /** A move that was made offline, or lost with the connection, goes out again if the table has not changed since. */
  private settleMove({ fresh, version }: State): void {
    const { move, snapshot } = this;
    if (!move) return;
    if (move.version !== version) this.move = null;
    else if (fresh) this.send(move);
    if (snapshot.waiting) this.update({ waiting: false, error: this.move ? null : { code: "overtaken", message: "" } });
  }

  private expectNews(): void {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), SILENCE_MS);
  }

  /**
   * A socket that fails cannot say whether the server is down or a proxy is in the way. Nothing waits for the answer:
   * after a change of network, a request can hang on a dead connection that the browser kept.
   */
  private async diagnose(): Promise<void> {
    const answers = await api.table(this.id).catch(() => null);
    this.blocks = answers && !this.hasOpened ? this.blocks + 1 : 0;
  }

  private retry(): void {
    this.drop();
    if (!this.hasOpened) this.diagnose();
    this.update({ link: this.blocks >= BLOCKED_AFTER ? "blocked" : "offline" });
    // Spread out, so that a restarted server does not meet every device at once.
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LAST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.timer = setTimeout(() => this.connect(), delay);
  }

  private giveUp(link: Link): void {
    this.drop();
    this.update({ link });
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private update(change: Partial<Snapshot>): void {
    this.snapshot = { ...this.snapshot, ...change };
    this.onChange(this.snapshot);
  }
}
