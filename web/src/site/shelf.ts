/** The tables that this device keeps, in IndexedDB. `tablee.browser` reads and writes them. */

import { type IDBPDatabase, openDB } from "idb";

interface Header {
  id: string;
  status: string;
}

let opened: Promise<IDBPDatabase> | undefined;

function forget(): void {
  opened?.then((database) => database.close()).catch(() => {});
  opened = undefined;
}

function open(): Promise<IDBPDatabase> {
  opened ??= openDB("tablee", 1, {
    upgrade(database) {
      database.createObjectStore("tables", { keyPath: "id" });
      database.createObjectStore("entries", { keyPath: ["table_id", "version"] });
    },
    terminated: forget,
  });
  return opened;
}

/** Tries again, once, on a new connection: Safari's may die while a page sleeps. */
async function retrying<T>(read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch {
    forget();
    return read();
  }
}

const after = (id: string, version: number) => IDBKeyRange.bound([id, version + 1], [id, Number.POSITIVE_INFINITY]);

/** For the progress file. */
export function everyTable() {
  return retrying(async () => {
    const reading = (await open()).transaction(["tables", "entries"]);
    const headers: Header[] = await reading.objectStore("tables").getAll();
    const tables = headers.map(async (header) => ({
      header,
      entries: await reading.objectStore("entries").getAll(after(header.id, -1)),
    }));
    return (await Promise.all([Promise.all(tables), reading.done]))[0];
  });
}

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

  const operations = {
    async append(entries: object[], header: Header | null) {
      const writing = (await open()).transaction(["tables", "entries"], "readwrite", { durability: "strict" });
      const added = entries.map((entry) => writing.objectStore("entries").add(entry));
      await Promise.all([...added, header && writing.objectStore("tables").put(header), writing.done]);
    },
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
  };

  return async (operation: keyof typeof operations, json: string): Promise<string> => {
    try {
      const run: (...given: never[]) => Promise<unknown> = operations[operation];
      const attempt = () => run(...(JSON.parse(json) as never[]));
      return JSON.stringify({ value: await (operation === "append" ? attempt() : retrying(attempt)) });
    } catch (error) {
      forget();
      return JSON.stringify({ error: (error as Error | null)?.name ?? "AbortError" });
    }
  };
}
