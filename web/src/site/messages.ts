/** What a page and its two workers tell each other. */

export interface Part {
  address: string;
  bytes: number;
  /** Only an extra has these two. It is fetched when Python first imports one of its modules. */
  modules?: string[];
  integrity?: string;
}

/** By each part's plain name. */
export type Runtime = Record<string, Part>;

/** Where a device keeps its extras. It is a type, since the two workers are built with no code in common. */
export type ExtrasCache = `tablee extras ${string}`;

/** Another device, which may use one room and its tables. `room` is its key. The limits count by `device`. */
export interface Guest {
  room: string;
  device: string;
}

export interface Start {
  runtime: Runtime;
  root: string;
  /** Whether the service worker has the files, so that there is no download to follow. */
  isStored?: boolean;
}

export type ToWorker =
  | Start
  | { request: number; name: string; fields: string; file: ArrayBuffer; guest?: Guest }
  /** A request that nobody waits for any more. */
  | { drop: number }
  | { socket: number; kind: string; id: string; guest?: Guest }
  /** An empty text closes the socket, either way. */
  | { socket: number; text: string };

export type FromWorker =
  /** From 0 to 1, which means ready. */
  | { progress: number }
  | { failed: string; isUnfit: boolean }
  | { request: number; granted: boolean; type: string; content: Uint8Array<ArrayBuffer> | string }
  | { socket: number; text: string };

/** Between a worker and the others that it may start. Only Python reads these texts. */
export type ToThinker = (Start & { onlyThinks: true }) | { think: string; archives: ArrayBuffer[] } | { task: string };
export type FromThinker = { thought: string } | { batch: string } | { progress: number } | { failed: string };

export type ToServiceWorker = "mend" | "take over";

/** Whether the site's files are all on this device, or else why not. `altered`: the host's differ from their hashes. */
export type Offline = "storing" | "ready" | "unreachable" | "altered" | "refused";
