import type { Problem } from "../generated/operations";

export class Refusal extends Error implements Problem {
  readonly names: Record<string, string>;

  constructor(
    readonly code: string,
    message = "",
    readonly status = 0,
    /** The server's whole answer, for a refusal that has more to say. */
    readonly answer?: unknown,
  ) {
    super(message);
    this.names = (answer as Problem | undefined)?.names ?? {};
  }
}

/** Anything thrown, as a problem that a page can show. */
export function problemOf(thrown: unknown): Refusal {
  return thrown instanceof Refusal ? thrown : new Refusal("unreachable");
}
