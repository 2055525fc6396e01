/** Everything that the pages keep in `localStorage`. Each thing is declared once, with `stored`. */

import { type Signal, signal } from "@preact/signals";
import type * as v from "valibot";
import { salvaged } from "./salvage";

const PREFIX = "tablee.";

type Schema<T> = v.GenericSchema<unknown, T>;

interface Traits<T> {
  /** Joins two copies, and loses nothing of either. What people make or earn has one; a mere choice has none. */
  merge?(ours: T, theirs: T): T;
  /** A schema for each earlier version, from 1, that turns it into today's. Today's version is the next number. */
  earlier?: Schema<T>[];
  /** If the storage refuses it, the tab's history keeps it for a reload. */
  isSeat?: boolean;
}

export interface Stored<T> {
  /** With its version, as in `name@2`. The first version has none. */
  readonly key: string;
  /** Always as the storage has it now. A component that reads it is drawn again when it changes, in any tab. */
  readonly value: T;
  /** False while the storage refuses it: it then lasts only as long as the page. */
  readonly isSaved: boolean;
  /** Returns `isSaved`. */
  set(value: T): boolean;
  /** Merges it into what is here, and returns `isSaved`. */
  add(value: T): boolean;
  /** By the key of each version, the schema that reads it. */
  readonly schemas: Map<string, Schema<T>>;
}

const seats = new Map<string, unknown>(globalThis.history?.state?.seats);
/** What the storage refused. */
const unsaved = new Map(seats);
const changes = new Map<string, Signal<number>>();

/** The keys of the things that people made or earned, and that the storage refused. */
export const unsavedWork = signal<string[]>([]);

function changesOf(key: string): Signal<number> {
  if (!changes.has(key)) changes.set(key, signal(0));
  return changes.get(key) as Signal<number>;
}

const announce = (change: Signal<number>) => {
  change.value = change.peek() + 1;
};

globalThis.addEventListener?.("storage", ({ key }) => {
  for (const [name, change] of changes) if (key === null || key === PREFIX + name) announce(change);
});

/** Storage can be blocked or full, and can hold anything. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const textAt = (key: string) => attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
const parsed = (text = "") => attempt<unknown>(() => JSON.parse(text));

function write(key: string, value: unknown): true {
  localStorage.setItem(PREFIX + key, JSON.stringify(value));
  return true;
}

/** Of a stored value that is damaged, it keeps what is sound, or else gives `initial`. */
export function stored<T>(name: string, schema: Schema<T>, initial: NoInfer<T>, traits: Traits<NoInfer<T>> = {}) {
  const { merge, earlier = [], isSeat } = traits;
  const keyOf = (index: number) => (index === 0 ? name : `${name}@${index + 1}`);
  const key = keyOf(earlier.length);
  let read: { text?: string; value: T } = { value: initial };

  const thing: Stored<T> = {
    key,
    schemas: new Map([...earlier, schema].map((each, index) => [keyOf(index), each])),
    get value() {
      if (!thing.isSaved) return unsaved.get(key) as T;
      const text = textAt(key);
      if (text !== read.text) read = { text, value: salvaged(schema, parsed(text), initial) };
      return read.value;
    },
    get isSaved() {
      changesOf(key).value;
      return !unsaved.has(key);
    },
    set(value) {
      const isSaved = attempt(() => write(key, value)) ?? false;
      if (isSaved) unsaved.delete(key);
      else unsaved.set(key, value);
      if (isSeat && (!isSaved || seats.has(key))) {
        if (isSaved) seats.delete(key);
        else seats.set(key, value);
        history.replaceState({ ...history.state, seats: [...seats] }, "");
      }
      if (merge && isSaved === unsavedWork.peek().includes(key)) {
        unsavedWork.value = isSaved ? unsavedWork.peek().filter((each) => each !== key) : [...unsavedWork.peek(), key];
      }
      announce(changesOf(key));
      return isSaved;
    },
    add: (value) => thing.set(merge ? merge(thing.value, value) : value),
  };

  // An earlier version goes only once today's holds it. A tab that is still on that version may write it again.
  for (const [index, upgrade] of earlier.entries()) {
    const text = textAt(keyOf(index));
    if (text !== undefined && thing.add(salvaged(upgrade, parsed(text), initial))) {
      localStorage.removeItem(PREFIX + keyOf(index));
    }
  }
  return thing;
}

/** One thing for each name, such as a token for each table. */
export function storedEach<T>(declare: (name: string) => Stored<T>): (name: string) => Stored<T> {
  const things = new Map<string, Stored<T>>();
  return (name) => {
    if (!things.has(name)) things.set(name, declare(name));
    return things.get(name) as Stored<T>;
  };
}

/** For a `merge`: the entries of both lists, once each. Where two have one key, ours stands. */
export function union<Entry>(ours: Entry[], theirs: Entry[], keyOf: (entry: Entry) => string = JSON.stringify) {
  const keys = new Set(ours.map((entry) => keyOf(entry)));
  return [...ours, ...theirs.filter((entry) => !keys.has(keyOf(entry)) && keys.add(keyOf(entry)))];
}
