import type { Ping } from "../generated/tables";
import { reloadIfUpgraded } from "../kit/upgrade";
import { toServer } from "./server";
import { way } from "./way";
import type { Kind, Wire } from "./wire";

/**
 * `blocked`: the server answers requests but no socket opens, as behind a proxy that drops the upgrade.
 * `replaced`: a newer tab took this one's place, and coming back unasked would only push out another.
 */
export type Link = "connecting" | "online" | "offline" | "blocked" | "replaced" | "gone";

/** The server pings more often than this, so a longer silence is a dead network that sent no close frame. */
const SILENCE_MS = 8000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const BLOCKED_AFTER = 3;

interface Listener<Message> {
  onMessage(message: Message): void;
  onDown(link: "offline" | "blocked"): void;
}

/** The socket of a table or a room, which is opened again until `close`. */
export class LiveSocket<Message extends { type: string }> {
  private wire: Wire | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasOpened = false;
  private failures = 0;
  /** Sockets in a row that did not open although the server answered a request. */
  private blocks = 0;
  private heardAt = 0;
  private lastPing: number | undefined;

  constructor(
    private readonly kind: Kind,
    private readonly id: string,
    private readonly hello: object,
    private readonly listener: Listener<Message>,
  ) {
    addEventListener("online", this.wake);
    document.addEventListener("visibilitychange", this.wake);
    this.connect();
  }

  /** Returns whether it went out. */
  send(message: object): boolean {
    if (!this.wire || !this.hasOpened) return false;
    this.wire.send(JSON.stringify(message));
    return true;
  }

  close(): void {
    removeEventListener("online", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    this.drop();
  }

  private readonly wake = (): void => {
    this.pong(); // a phone that is being locked may answer no later ping
    if (document.hidden) return;
    if (!this.wire) this.connect();
    // Timers stand still while a phone sleeps, but the date moves on.
    else if (way.isRemote && Date.now() - this.heardAt > SILENCE_MS) this.retry();
  };

  private connect(): void {
    this.drop();
    this.hasOpened = false;
    this.lastPing = undefined;
    this.expectNews();
    this.wire = way.open(this.kind, this.id, {
      onOpen: () => {
        this.hasOpened = true;
        this.blocks = 0;
        this.send({ type: "hello", ...this.hello });
      },
      onText: (text) => this.receive(JSON.parse(text)),
      onClose: () => this.retry(),
    });
  }

  private receive(message: Message | Ping): void {
    this.expectNews();
    if (message.type === "ping") {
      this.lastPing = (message as Ping).id;
      this.pong();
      return;
    }
    if (message.type !== "error") {
      if (this.failures > 0 && way === toServer) reloadIfUpgraded();
      this.failures = 0;
    }
    this.listener.onMessage(message as Message);
  }

  private pong(): void {
    if (this.lastPing === undefined) return;
    this.send({ type: "pong", id: this.lastPing, ...(document.hidden && { hidden: true }) });
  }

  private expectNews(): void {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    if (way.isRemote) this.timer = setTimeout(() => this.retry(), SILENCE_MS);
  }

  /**
   * A socket that fails cannot say whether the server is down or a proxy is in the way. Nothing waits for the answer:
   * after a change of network, a request can hang on a dead connection that the browser kept.
   */
  private async diagnose(): Promise<void> {
    const answer = await way.ask("GET health", {}, {}).catch(() => null);
    this.blocks = answer?.ok && !this.hasOpened ? this.blocks + 1 : 0;
  }

  private retry(): void {
    this.drop();
    if (!this.hasOpened && way === toServer) this.diagnose();
    // Spread out, so that a restarted server does not meet every device at once.
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LAST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.timer = setTimeout(() => this.connect(), delay);
    this.listener.onDown(this.blocks >= BLOCKED_AFTER ? "blocked" : "offline");
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.wire?.close();
    this.wire = null;
  }
}
