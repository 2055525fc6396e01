/** What `tablee.browser` asks of the database. */

import { after, forget, type Header, inRoom, open, retrying, STRICT } from "./database";
import { pictureReads, pictureWrites } from "./pictures";
import { talkReads, talkWrites } from "./talk";

const writes = {
  ...talkWrites,
  ...pictureWrites,
  async append(entries: object[], header: Header | null, result?: object | null) {
    const writing = (await open()).transaction(["tables", "entries", "results"], "readwrite", STRICT);
    await Promise.all([
      ...entries.map((entry) => writing.objectStore("entries").add(entry)),
      header && writing.objectStore("tables").put(header),
      result && writing.objectStore("results").put(result),
      writing.done,
    ]);
  },
  async addPack(pack: object) {
    const writing = (await open()).transaction("packs", "readwrite", STRICT);
    await Promise.all([writing.store.put(pack), writing.done]);
  },
  async saveRoom(
    room: { key: string; link: string; version: number },
    tables: [Header, object[]][],
    results: object[],
  ) {
    const writing = (await open()).transaction(["tables", "entries", "rooms", "results"], "readwrite", STRICT);
    const rooms = writing.objectStore("rooms");
    const saving = rooms.get(room.key).then((stored) => {
      if (room.version !== (stored?.version ?? -1) + 1) throw new DOMException("", "ConstraintError");
      return Promise.all([
        rooms.put({ ...room, links: [...new Set([...(stored?.links ?? []), room.link])] }),
        ...tables.flatMap(([header, entries]) => [
          ...entries.map((entry) => writing.objectStore("entries").add(entry)),
          writing.objectStore("tables").put(header),
        ]),
        ...results.map((result) => writing.objectStore("results").add(result)),
      ]);
    });
    await Promise.all([saving, writing.done]);
  },
  async deleteRoom(key: string) {
    const writing = (await open()).transaction(
      ["tables", "entries", "rooms", "results", "lines", "quiet"],
      "readwrite",
      STRICT,
    );
    const [tables, results] = [writing.objectStore("tables"), writing.objectStore("results")];
    const played = (await tables.index("room").getAllKeys(key)) as string[];
    const counted = await results.index("room").getAllKeys(inRoom(key));
    const said = await writing.objectStore("lines").index("speaker").getAllKeys(inRoom(key));
    await Promise.all([
      ...said.map((line) => writing.objectStore("lines").delete(line)),
      ...[key, ...played].map((place) => writing.objectStore("quiet").delete(place)),
      ...played.flatMap((id) => [tables.delete(id), writing.objectStore("entries").delete(after(id, -1))]),
      ...counted.map((id) => results.delete(id)),
      writing.objectStore("rooms").delete(key),
      writing.done,
    ]);
    return played;
  },
};

/** A game under way belongs to the tab that opened it last. `onLoss` hears when another takes one. */
export function shelf(onLoss: (id: string) => void) {
  const held = new Set<string>();

  // Over plain HTTP there are no locks. Even then, each version of a table is stored only once.
  const take = (id: string) =>
    new Promise<void>((taken) => {
      if (held.has(id) || !navigator.locks) return taken();
      const hold = () => {
        held.add(id);
        taken();
        return new Promise(() => {});
      };
      navigator.locks.request(`tablee ${id}`, { steal: true }, hold).catch(() => {
        if (held.delete(id)) onLoss(id);
        taken();
      });
    });

  const reads = {
    ...talkReads,
    ...pictureReads,
    async read(id: string, version: number) {
      const database = await open();
      const known: Header | undefined = await database.get("tables", id);
      if (!known) return null;
      if (known.status !== "over") await take(id);
      const reading = database.transaction(["tables", "entries"]);
      const found = [reading.objectStore("tables").get(id), reading.objectStore("entries").getAll(after(id, version))];
      return (await Promise.all([Promise.all(found), reading.done]))[0];
    },
    async latest(ids: string[]) {
      const reading = (await open()).transaction(["tables", "entries"]);
      const found = ids.map(async (id) => {
        const last = await reading.objectStore("entries").openCursor(after(id, -1), "prev");
        return last ? [[await reading.objectStore("tables").get(id), last.value]] : [];
      });
      return (await Promise.all([Promise.all(found), reading.done]))[0].flat();
    },
    async findRoom(name: string) {
      const { store } = (await open()).transaction("rooms");
      const found = await Promise.all([store, store.index("links"), store.index("code")].map((each) => each.get(name)));
      const room = found.find(Boolean);
      return room && { ...room, links: undefined };
    },
    async results(key: string, skip: number) {
      const first = await (await open()).transaction("results").store.index("room").openCursor(inRoom(key));
      const found = [];
      for (let at = skip ? await first?.advance(skip) : first; at; at = await at.continue()) found.push(at.value);
      return found;
    },
    readPack: async (id: string) => (await (await open()).get("packs", id))?.body,
    headers: async (key: string) => (await open()).getAllFromIndex("tables", "room", key),
  };

  return async (operation: keyof typeof reads | keyof typeof writes, json: string): Promise<string> => {
    try {
      const run: (...given: never[]) => Promise<unknown> = { ...reads, ...writes }[operation];
      const attempt = () => run(...(JSON.parse(json) as never[]));
      return JSON.stringify({ value: await (operation in writes ? attempt() : retrying(attempt)) });
    } catch (error) {
      forget();
      return JSON.stringify({ error: (error as Error | null)?.name ?? "AbortError" });
    }
  };
}
