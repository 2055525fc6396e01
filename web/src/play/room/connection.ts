// One socket serves the room's page and its tables' pages, so that nobody seems to leave between them.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Problem } from "../../generated/operations";
import type { MemberInfo, RoomInfo, RoomMessage } from "../../generated/rooms";
import type { Error as Refused } from "../../generated/tables";
import { host } from "../../link/peers";
import { noteVisit } from "../../link/peers/status";
import { type Link, LiveSocket } from "../../link/socket";
import { can } from "../../link/way";
import { Inbox } from "../talk/inbox";
import { heard } from "./hearing";
import { type Held, keepRoom, keptRoom, tokensFor } from "./kept";

const LINGER_MS = 3000;

export type Mine = MemberInfo & Held;

/** A room as this device sees it now. */
export interface Room {
  info: RoomInfo;
  /** The members that it holds. */
  mine: Mine[];
  isScreen: boolean;
}

interface Snapshot {
  link: Link;
  info?: RoomInfo;
  /** It lasts until the room is heard again. With `no_room`, a `key` means that the link is an old one. */
  error: (Problem & { key?: string }) | null;
  /** The room has withdrawn the tokens that this device had. */
  wasShownOut?: boolean;
}

const NOTHING: Snapshot = { link: "connecting", error: null };

const snapshot = signal(NOTHING);
let users = 0;
let socket: LiveSocket<RoomMessage | Refused> | undefined;
let connectedAs: string | undefined;
let lingering: ReturnType<typeof setTimeout> | undefined;
const newInbox = () => new Inbox((request) => snapshot.peek().link === "online" && socket?.send(request));
let inbox = newInbox();

/** The talk of the room that this tab is connected to. */
export const roomInbox = () => inbox;

function update(change: Partial<Snapshot>): void {
  if (change.link && change.link !== "online") inbox.takes({ type: "lost" });
  snapshot.value = { ...snapshot.value, ...change };
}

function hear(message: RoomMessage, tokens: string[]): void {
  const { room } = message;
  const kept = keptRoom(room.key);
  inbox.circle = room.key;
  if (kept) keepRoom(room, heard(kept, message, tokens));
  if (kept && can.sleep) noteVisit({ link: room.id, name: room.name });
  // Not before the owner has joined: a room's first member is its host.
  const owner = room.members.find(({ member }) => message.you.includes(member)) ?? room.members[0];
  if (owner && can.playOffline) host(room.key, owner.name);
  const wasIn = snapshot.value.wasShownOut || Boolean(kept?.members.length);
  update({ link: "online", info: room, error: null, wasShownOut: wasIn && tokensFor(room.key).length === 0 });
}

/** Tries each of the room's names in turn: its key opens it to members only. */
function connect([name, ...others]: string[], tokens: string[], television: boolean): void {
  function onMessage(message: RoomMessage | Refused) {
    if (inbox.takes(message)) return;
    if (message.type === "room") return hear(message, tokens);
    if (message.code !== "no_room" && message.code !== "too_many_tabs") return update({ error: message });
    if (message.code === "no_room" && others.length > 0) return connect(others, tokens, television);
    socket?.close();
    update({ link: message.code === "no_room" ? "gone" : "replaced", error: message });
  }
  socket?.close();
  inbox.takes({ type: "lost" });
  socket = new LiveSocket(
    "rooms",
    name ?? "",
    { tokens, television },
    { onMessage, onDown: (link) => update({ link }) },
  );
}

function hangUp(): void {
  socket?.close();
  inbox = newInbox();
  snapshot.value = NOTHING;
  socket = connectedAs = undefined;
}

/** The room that this tab is connected to, if any. */
export const lastHeard = () => snapshot.peek().info;

/** By its link or, for a room that this device keeps, its key. With no `id` it connects to none. */
export function useRoom(id: string | null): Snapshot & { room?: Room } {
  const { info } = snapshot.value;
  const kept = keptRoom(id);
  const tokens = [...tokensFor(id), ...(kept?.knock && !kept.knock.end ? [kept.knock.token] : [])];
  const isScreen = kept?.isScreen ?? false;
  const wanted = id === null ? undefined : [kept?.key ?? id, isScreen, ...tokens].join();
  const isAboutIt = id !== null && [info?.id, info?.key].includes(kept?.key ?? id);

  useLayoutEffect(() => {
    if (id === null) return;
    clearTimeout(lingering);
    users++;
    if (wanted !== connectedAs) {
      if (!isAboutIt) hangUp();
      connectedAs = wanted;
      connect(kept?.members.length ? [kept.key, kept.link] : [kept?.link ?? id], tokens, isScreen);
    }
    return () => {
      if (--users === 0) lingering = setTimeout(hangUp, LINGER_MS);
    };
  }, [wanted]);

  if (id === null || (!isAboutIt && wanted !== connectedAs)) return NOTHING;
  const mine = (kept?.members ?? []).flatMap((held) => {
    const found = info?.members.find(({ member }) => member === held.member);
    return found ? { ...found, ...held } : [];
  });
  return { ...snapshot.value, room: info && { info, mine, isScreen } };
}
