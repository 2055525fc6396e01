/** Whether this page is a guest of another device. It stays so until the next page is loaded. */

import { RUNTIME } from "../../kit/mode";
import { doors, TICKET } from "./doors";

export function ticketInAddress(): string | undefined {
  const ticket = new URLSearchParams(globalThis.location?.hash.slice(1)).get("via") ?? "";
  return RUNTIME && TICKET.test(ticket) && !doors.value.some((door) => door.ticket === ticket) ? ticket : undefined;
}

export const VISIT = ticketInAddress();

export const pinOf = (ticket: string) => ticket.slice(ticket.indexOf(".") + 1);

/** The name under which seats are stored. Each host has its own, or one could ask for the tokens of another's room. */
export const perHome = (name: string, ticket = VISIT) => (ticket ? `${name}.${pinOf(ticket)}` : name);
