import { useShellWords } from "../../kit/i18n/shell";
import { seatNames } from "../names";

/** The players of a record, called as at a table. */
export function useRecordedNames({ names, bots }: Record<"names" | "bots", (string | null)[]>): string[] {
  const words = useShellWords();
  const seats = names.map((given, seat) => ({
    kind: bots[seat] ? ("bot" as const) : ("person" as const),
    name: given?.trim() || (bots[seat] ? null : words.player(seat + 1)),
    twin: given ? names.slice(0, seat + 1).filter((name) => name === given).length : 1,
  }));
  return seatNames(seats, words);
}
