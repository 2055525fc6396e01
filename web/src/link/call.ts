/** Asking the home for an operation. Their names and types are generated from the list that Python declares. */

import type { Operations } from "../generated/calls";
import { Refusal } from "../kit/refusal";
import { addressOf, toServer } from "./server";
import { way } from "./way";
import type { Extras } from "./wire";

export type Operation = keyof Operations;
export type Request<Name extends Operation> = Operations[Name]["request"];
export type Answer<Name extends Operation> = Operations[Name]["answer"];

/** The whole response, for an answer that is a file. Throws a `Refusal`. */
export async function granted(operation: Operation, request: object, extras: Extras = {}): Promise<Response> {
  const response = await way.ask(operation, request, extras);
  if (response.ok) return response;
  // A proxy may refuse a body first, with a page of its own.
  if (response.status === 413) throw new Refusal("too_large", "", 413);
  const problem = await response.json();
  throw new Refusal(problem.code ?? "unreachable", problem.message, response.status, problem);
}

export async function call<Name extends Operation>(
  operation: Name,
  request: Request<Name>,
  extras: Extras = {},
): Promise<Answer<Name>> {
  return (await granted(operation, request, extras)).json();
}

/**
 * The attributes of a link that leads to an operation's answer, or with a name saves it as a file.
 * With no server, the page fetches the file itself, and `follow` is given that work.
 */
export function linkTo<Name extends Operation>(
  operation: Name,
  request: Request<Name>,
  download?: string,
  follow?: (saving: Promise<void>) => void,
) {
  function save(event: Event) {
    event.preventDefault();
    const saving = granted(operation, request).then(async (response) => {
      const href = URL.createObjectURL(await response.blob());
      Object.assign(document.createElement("a"), { href, download }).click();
    });
    follow?.(saving);
  }
  return { href: addressOf(operation, request), download, onClick: way === toServer ? undefined : save };
}
