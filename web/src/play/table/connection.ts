import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ClientMessage } from "../../generated/operations";
import type { Patch, Presence, Progress, Error as Refused, State } from "../../generated/tables";
import { forgetToken } from "../../link/device";
import { type Link, LiveSocket } from "../../link/socket";
import type { Proof } from "../room/proof";
import { Inbox } from "../talk/inbox";
import { accumulate, patched, type Snapshot } from "./snapshot";

type ServerMessage = State | Patch | Presence | Progress | Refused;

/** What the device shows a table, which depends on its room. */
type Proving = (id: string, room: Snapshot["room"]) => Proof;

/** One table, as its socket tells it. */
export class Connection {
  readonly shown = signal<Snapshot>({
    link: "connecting",
    state: null,
    present: [],
    spectators: 0,
    progress: [],
    error: null,
    waiting: false,
  });
  readonly inbox: Inbox = new Inbox((request) => this.snapshot.link === "online" && this.socket?.send(request));
  private socket: LiveSocket<ServerMessage> | undefined;
  /** The last move, until the server answers it. */
  private move: Extract<ClientMessage, { type: "move" }> | null = null;

  private given: Proof | undefined;

  constructor(
    private readonly id: string,
    private readonly proving: Proving,
  ) {}

  private get snapshot(): Snapshot {
    return this.shown.peek();
  }

  get proof(): Proof {
    return this.proving(this.id, this.snapshot.room);
  }

  /** Returns the way to stop. */
  start(): () => void {
    this.given = this.proof;
    const hello = { ...this.given, patches: true };
    const onMessage = (message: ServerMessage) => this.inbox.takes(message) || this.receive(message);
    this.inbox.takes({ type: "lost" });
    const socket = new LiveSocket("tables", this.id, hello, { onMessage, onDown: (link) => this.update({ link }) });
    this.socket = socket;
    return () => socket.close();
  }

  readonly send = (message: ClientMessage): void => {
    if (message.type === "move") this.move = message;
    if (this.snapshot.link === "online" && this.socket?.send(message)) {
      if (this.snapshot.error) this.update({ error: null });
    } else this.update(message.type === "move" ? { waiting: true } : { error: { code: "not_sent", message: "" } });
  };

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "state": {
        this.inbox.circle = message.table.room ?? message.table.earlier.at(-1) ?? this.id;
        if (message.table.room !== this.snapshot.room) this.update({ room: message.table.room });
        // A member is about to connect again as one, and must not be shown a spectator's view first.
        if (!this.snapshot.state && JSON.stringify(this.proof) !== JSON.stringify(this.given)) break;
        const arrival = message.fresh ? message.view : this.snapshot.arrival;
        this.update({ link: "online", state: accumulate(this.snapshot.state, message), arrival });
        this.settleMove(message);
        break;
      }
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
        this.refuse(message);
    }
  }

  private refuse(error: Refused): void {
    const { state } = this.snapshot;
    this.move = null;
    // Both of a person's devices may end their turn at once. The slower has nothing to try again.
    if (error.code === "stale" && state?.table.status === "playing" && state.legal.length === 0) return;
    const isShownOut = error.code === "bad_token" && this.given && "tokens" in this.given;
    this.update({ error: isShownOut ? { code: "not_member", message: "" } : error });
    if (error.code === "bad_token") forgetToken(this.id);
    if (error.code === "too_many_tabs" || error.code === "other_tab") this.giveUp("replaced");
    if (error.code === "no_table") this.giveUp("gone");
  }

  /** A move that was made offline, or lost with the connection, goes out again if the table has not changed since. */
  private settleMove({ fresh, version }: State): void {
    const { move, snapshot } = this;
    if (!move) return;
    if (move.version !== version) this.move = null;
    else if (fresh) this.send(move);
    if (snapshot.waiting) this.update({ waiting: false, error: this.move ? null : { code: "overtaken", message: "" } });
  }

  private giveUp(link: Link): void {
    this.socket?.close();
    this.update({ link });
  }

  private update(change: Partial<Snapshot>): void {
    if (change.link && change.link !== "online") this.inbox.takes({ type: "lost" });
    this.shown.value = { ...this.snapshot, ...change };
  }
}

const asSpectator: Proving = () => ({ token: null });

/** Follows a table for as long as the component is drawn; with no `id`, none. */
export function useTable(id: string | undefined, proving = asSpectator): [Snapshot, Connection] {
  const connection = useMemo(() => new Connection(id ?? "", proving), [id]);
  useLayoutEffect(() => (id ? connection.start() : undefined), [connection, JSON.stringify(connection.proof)]);
  return [connection.shown.value, connection];
}
