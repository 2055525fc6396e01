import type { Event, Material, View } from "../../generated/topthat";
import type { TableProps } from "../../play/game";

export type Props = TableProps<View, Material, Event>;

/** Whether "you" can only mean this seat: on a shared screen, everyone goes by name. */
export function isOnly({ seats }: Props["you"], seat: number | null | undefined): boolean {
  return seats.length === 1 && seats[0] === seat;
}
