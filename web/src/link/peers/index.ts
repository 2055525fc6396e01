/** Rooms that one browser hosts for others. Nothing is loaded or contacted until a page asks. */

import { carryTicket } from "../../kit/router";
import { doorOf, doors } from "./doors";
import { canMeet, forgetThisVisit, note } from "./status";
import { ticketInAddress, VISIT } from "./ticket";

/** On the static site, for a room that is on this device. `name` is what guests call its owner. */
export function host(room: string, name: string): void {
  if (!canMeet()) return;
  if (String(history.state?.hosts) !== String([room, name]))
    history.replaceState({ ...history.state, hosts: [room, name] }, "");
  import("./hosting").then(({ openDoor }) => openDoor(room, name)).catch(() => note({ isCutOff: true }));
}

/** What a link to a room must carry. There is none on a server. */
export const ticketTo = (room: string) => VISIT ?? doorOf(room)?.ticket;

export function forgetTicket(room: string): void {
  if (VISIT) forgetThisVisit();
  else if (doorOf(room)) doors.set(doors.value.filter((door) => door.room !== room));
}

export function startPeers(): void {
  // A browser loads no page for a link that differs only in its fragment.
  addEventListener("hashchange", () => ticketInAddress() === VISIT || location.reload());
  const ticket = VISIT;
  if (ticket) {
    carryTicket(ticket);
    import("./visiting").then(({ visit }) => visit(ticket)).catch(() => note({ trouble: "relay" }));
  }
  // The tab was hosting before it was reloaded, or before the phone put it away.
  const [room, name] = history.state?.hosts ?? [];
  if (!ticket && doorOf(room)) host(room, name);
}
