import type { ClientMessage } from "../../generated/operations";
import type { State } from "../../generated/tables";
import type { GameName } from "../games";
import type { Someone } from "../names";
import { isSlow } from "../pace";
import type { Snapshot } from "./snapshot";

/** A table as this device sees it now, which every part of the table's page is given. */
export interface Session extends State, Pick<Snapshot, "error" | "spectators"> {
  game: GameName;
  /** By seat. */
  people: Someone[];
  /** Their names alone, for sentences. */
  names: string[];
  present: boolean[];
  online: boolean;
  send(message: ClientMessage): void;
}

export interface SessionProps {
  session: Session;
}

/** Whether anybody plays from another device. */
export function hasCompany({ table, you }: Session): boolean {
  return table.seats.some((seat, number) => seat.kind === "person" && !you.seats.includes(number));
}

export function isAway({ table, present }: Session, seat: number): boolean {
  if (isSlow(table.options)) return false;
  return table.seats[seat]?.kind === "person" && !table.seats[seat].resigned && !present[seat];
}
