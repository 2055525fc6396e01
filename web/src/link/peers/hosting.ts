/** A host's side: keeping a room's door open for as long as the tab lives. */

import { type Door, doorOf, doors } from "./doors";
import { type Line, meet, question } from "./meeting";
import { newDoor, prove } from "./proof";
import { openRelays } from "./relays";
import { serve } from "./serving";
import { note } from "./status";
import { isOutdated, VERSION } from "./version";

/** A full room, each on a device of their own, and some to spare. */
const MOST_LINES = 60;
/** Twice a server's limit for one message, which leaves room for its escapes. */
const MOST_BYTES = 2 * 16 * 1024 + 1024;
const [BURST, PER_SECOND] = [600, 100];
const CUT_OFF_MS = 10_000;

const guests = new Set<Line>();
const copies = new Set<Line>();
/** By each room whose door this tab has opened, the name of the device's owner there. */
const names = new Map<string, string>();

const count = () => note({ guests: guests.size, isDoubled: copies.size > 0 });

/** The worker has limits of its own. This one spares the page, and the queue between the two. */
function floodGuard(): () => void {
  let [left, at] = [BURST, performance.now()];
  return () => {
    const now = performance.now();
    [left, at] = [Math.min(BURST, left + ((now - at) * PER_SECOND) / 1000) - 1, now];
    if (left < 0) throw new Error("A guest sends too much.");
  };
}

function welcome(line: Line, door: Door): void {
  if (guests.size >= MOST_LINES) {
    // The quietest gives way, so that idle connections cannot keep the door shut.
    [...guests].sort((a, b) => a.heardAt - b.heardAt)[0]?.close();
  }
  const [spend, served] = [floodGuard(), serve(line, door.room)];
  // Only another copy of the room can answer this.
  let check: ReturnType<typeof question> | undefined = question(line, door.ticket);
  let hasAsked = false;

  async function greet(challenge: string, version: unknown) {
    const proof = await prove(door, challenge, line.connection);
    line.send({ proof, version: VERSION, name: names.get(door.room) });
    if (version !== VERSION && (await isOutdated())) note({ isOutdated: true });
  }

  line.onFrame = (frame) => {
    spend();
    if (!hasAsked) {
      hasAsked = true;
      greet(String(frame.challenge), frame.version).catch(() => line.close());
    } else if (check && "proof" in frame) {
      check(frame).then((greeting) => greeting && !line.isOver && copies.add(line) && count());
      check = undefined;
    } else served.hear(frame);
  };
  line.onEnd = () => {
    served.end();
    guests.delete(line);
    copies.delete(line);
    count();
  };
  guests.add(line);
  count();
}

function watchRelays(): void {
  let reachedAt = Date.now();
  setInterval(() => {
    if (openRelays().length > 0) reachedAt = Date.now();
    note({ isCutOff: Date.now() - reachedAt > CUT_OFF_MS });
  }, 1000);
}

/** As with a game, the tab that opened it last has it. */
export function openDoor(room: string, name: string): void {
  const wasOpened = names.has(room);
  if (names.size === 0) watchRelays();
  names.set(room, name);
  if (wasOpened) return;
  let leave: (() => void) | undefined;
  const hold = async () => {
    const door = doorOf(room) ?? (await newDoor(room));
    doors.add([door]);
    leave = meet(door.ticket, { isHost: true, mostBytes: MOST_BYTES, onLine: (line) => welcome(line, door) });
    await new Promise(() => {});
  };
  navigator.locks.request(`tablee door ${room}`, { steal: true }, hold).catch(() => {
    leave?.();
    note({ isReplaced: true });
  });
}
