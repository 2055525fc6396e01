import type { Event, Material, View } from "../../generated/topthat";
import type { TableProps } from "../../play/game";

export type Props = TableProps<View, Material, Event>;

/** In a room, only a host may hold the game up or hurry it on. */
export function mayPause({ you, table, view }: Props): boolean {
  return you.host || (!table.room && you.seats.some((seat) => !view.seats[seat]?.resigned));
}

/** Whether "you" can only mean this seat: on a shared screen, everyone goes by name. */
export function isOnly({ seats }: Props["you"], seat: number | null | undefined): boolean {
  return seats.length === 1 && seats[0] === seat;
}
