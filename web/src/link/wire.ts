/** What a way in to a home offers. */

export type Kind = "tables" | "rooms";

export interface Extras {
  /** For an operation that takes one. */
  file?: Blob;
  /** Once it is aborted, the work on the request is dropped. */
  unwanted?: AbortSignal;
}

/** Aborted after that time, or once the request is unwanted. */
export function within(ms: number, unwanted?: AbortSignal): AbortSignal {
  const late = AbortSignal.timeout(ms);
  return (unwanted && AbortSignal.any?.([late, unwanted])) ?? late;
}

export interface Wire {
  send(text: string): void;
  close(): void;
}

export interface WireListener {
  onOpen(): void;
  onText(text: string): void;
  onClose(): void;
}

export interface Way {
  /** A network lies between, which may fail without a word. */
  isRemote: boolean;
  ask(operation: string, request: object, extras: Extras): Promise<Response>;
  /** It calls the listener only once it has returned, and never after `close`. */
  open(kind: Kind, id: string, listener: WireListener): Wire;
}
