/** What a page and its two workers tell each other. */

/** By each part's plain name. */
export type Runtime = Record<string, { address: string; bytes: number }>;

export type ToWorker =
  | { runtime: Runtime; root: string }
  | { request: number; method: string; path: string; body: ArrayBuffer }
  /** A request that nobody waits for any more. */
  | { drop: number }
  /** An empty text closes the socket, either way. */
  | { socket: number; table: string; text: string };

export type FromWorker =
  /** From 0 to 1, which means ready. */
  | { progress: number }
  | { failed: string; isUnfit: boolean }
  | { request: number; json: string }
  | { socket: number; text: string };

export type ToServiceWorker = "mend" | "take over";

/** Whether the site's files are all on this device, or else why not. `altered`: the host's differ from their hashes. */
export type Offline = "storing" | "ready" | "unreachable" | "altered" | "refused";
