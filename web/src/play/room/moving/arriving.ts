import type { ArrivedRoom } from "../../../generated/rooms";
import { problemOf } from "../../../kit/refusal";
import { union } from "../../../kit/stored";
import { call } from "../../../link/call";
import { rememberVisit } from "../../../link/device";
import { doors } from "../../../link/peers/doors";
import { can } from "../../../link/way";
import { heldAsGuest, keepMembers, keptRoom, tokensFor } from "../kept";
import { asFile, fitted, lastSaves, readRoom, type SavedRoom, unloaded } from "./file";
import type { en } from "./words";

/** What a server takes. */
const SERVER = { megabytes: 20, games: 300 };

export type RoomRefusal = keyof (typeof en)["refusals"];

/** `leftOut` counts the finished games whose moves did not fit. */
export type Loaded = (ArrivedRoom & { leftOut?: number }) | RoomRefusal;

const REFUSALS: Record<string, RoomRefusal> = {
  storage_failed: "notKept",
  server_full: "notKept",
  older_tab: "notKept",
  room_full: "tooMuch",
  too_many_games: "tooMuch",
  too_many_assignments: "tooManySets",
  room_pack_full: "tooManyCards",
  too_large: "tooMuch",
  too_costly: "tooMuch",
  too_fast: "tooSoon",
  too_many_tables: "tooSoon",
  busy: "tooSoon",
  too_slow: "unreachable",
  unreachable: "unreachable",
  python_failed: "unreachable",
};

const refusalOf = (thrown: unknown): RoomRefusal => REFUSALS[problemOf(thrown).code] ?? "damaged";

/** Guests know a room's key and its ticket. Only its private key shows that a file comes from one of its hosts. */
function isVouchedFor({ key, doors: theirs }: SavedRoom): boolean {
  const ours = doors.value.filter(({ room }) => room === key);
  const others = doors.value.filter(({ room }) => room !== key).flatMap(({ ticket }) => ticket.split("."));
  if (theirs.some(({ room, ticket }) => room !== key || ticket.split(".").some((half) => others.includes(half)))) {
    return false;
  }
  return ours.length === 0 || ours.some((door) => theirs.some(({ key: { d } }) => d === door.key.d));
}

function keep(arrived: ArrivedRoom): boolean {
  for (const game of arrived.games) if (game.seats.length > 0) rememberVisit(game);
  return keepMembers(arrived, arrived.members);
}

/** Makes this device the room's host, under the same link. A copy that is here loses nothing. */
export async function addRoom(room: SavedRoom): Promise<Loaded> {
  if (!isVouchedFor(room)) return "notOurs";
  const { key } = room;
  const linkBefore = keptRoom(key)?.link;
  try {
    const arrived = await call(
      "POST arrivals/room",
      { tokens: tokensFor(key) },
      { file: asFile(await unloaded(room)) },
    );
    const others = doors.value.filter((door) => door.room !== key);
    const hasTheirLink = arrived.id !== linkBefore && arrived.id === room.links?.at(-1);
    const takesTheirs = room.doors.length > 0 && (others.length === doors.value.length || hasTheirLink);
    const hasDoor = !takesTheirs || doors.set([...others, ...room.doors]);
    if (lastSaves(key).value.results === undefined) lastSaves(key).set({ results: room.results.length });
    // A guest who takes the room over keeps their own seat.
    const own = linkBefore ? [] : room.doors.flatMap(({ ticket }) => heldAsGuest(key, ticket));
    const members = union(arrived.members, own, ({ member }) => member);
    return keep({ ...arrived, members }) && hasDoor ? arrived : "notKept";
  } catch (thrown) {
    return refusalOf(thrown);
  }
}

/** A server makes a new room of it, and is not shown the private key. */
async function sendRoom(room: SavedRoom): Promise<Loaded> {
  try {
    const sent = fitted({ ...(await unloaded(room)), doors: [] }, SERVER.megabytes, SERVER.games);
    const arrived = await call("POST rooms/import", {}, { file: asFile(sent) });
    keep(arrived);
    return { ...arrived, leftOut: room.games.length - sent.games.length };
  } catch (thrown) {
    return refusalOf(thrown);
  }
}

export async function loadRoom(file: Blob): Promise<Loaded> {
  const room = await readRoom(file);
  return typeof room === "string" ? room : can.playOffline ? addRoom(room) : sendRoom(room);
}
