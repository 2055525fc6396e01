/** This device's IndexedDB. Its rows are a server's. */

import { type IDBPDatabase, openDB } from "idb";

export interface Header {
  id: string;
  status: string;
}

export const STRICT = { durability: "strict" } as const;

let opened: Promise<IDBPDatabase> | undefined;

export function forget(): void {
  opened?.then((database) => database.close()).catch(() => {});
  opened = undefined;
}

export function open(): Promise<IDBPDatabase> {
  opened ??= new Promise((resolve, reject) => {
    openDB("tablee", 4, {
      upgrade(database, version, _, upgrading) {
        if (version < 1) {
          database.createObjectStore("tables", { keyPath: "id" });
          database.createObjectStore("entries", { keyPath: ["table_id", "version"] });
        }
        if (version < 2) {
          upgrading.objectStore("tables").createIndex("room", "room_key");
          const rooms = database.createObjectStore("rooms", { keyPath: "key" });
          rooms.createIndex("code", "code", { unique: true });
          rooms.createIndex("links", "links", { unique: true, multiEntry: true });
          database.createObjectStore("results", { keyPath: "table_id" }).createIndex("room", ["room_key", "at_ms"]);
        }
        if (version < 3) {
          database
            .createObjectStore("lines", { keyPath: ["place", "at_ms"] })
            .createIndex("speaker", ["room_key", "speaker"]);
          database.createObjectStore("quiet", { keyPath: "place" });
        }
        database.createObjectStore("packs", { keyPath: "id" });
        database.createObjectStore("pictures", { keyPath: "id" }).createIndex("owner", ["owner", "at_ms"]);
      },
      blocked: () => reject(new DOMException("", "OlderTabError")),
      blocking: forget,
      terminated: forget,
    }).then(resolve, reject);
  });
  return opened;
}

/** Tries again, once, on a new connection: Safari's may die while a page sleeps. */
export async function retrying<T>(read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch {
    forget();
    return read();
  }
}

export const after = (id: string, version: number) =>
  IDBKeyRange.bound([id, version + 1], [id, Number.POSITIVE_INFINITY]);

export const inRoom = (key: string) => IDBKeyRange.bound([key], [key, []]);

/** For a file: every game and room, or only the room with that key and its games. */
export function everything(key?: string) {
  return retrying(async () => {
    const reading = (await open()).transaction(["tables", "entries", "rooms", "results", "quiet"]);
    const tables = reading.objectStore("tables");
    const games = (await (key ? tables.index("room") : tables).getAll(key)).map(async (header) => ({
      header,
      entries: await reading.objectStore("entries").getAll(after(header.id, -1)),
    }));
    const rooms = (await reading.objectStore("rooms").getAll(key)).map(async (room) => ({
      ...room,
      results: await reading.objectStore("results").index("room").getAll(inRoom(room.key)),
      is_quiet: (await reading.objectStore("quiet").count(room.key)) > 0,
    }));
    const found = await Promise.all([Promise.all(games), Promise.all(rooms), reading.done]);
    return { games: found[0], rooms: found[1] };
  });
}
