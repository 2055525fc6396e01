import type { SeatInfo } from "../generated/tables";
import type { ShellWords } from "./words";

const BOT_NAMES = ["Ada", "Max", "Lou", "Zig"];
/** What the form calls a player who gave no name, in its own language. */
const UNNAMED = /^(?:Player|Joueur) (\d+)$/;

/** What to call each seat. Two people of one name are told apart by a number. */
export function seatNames(seats: Pick<SeatInfo, "kind" | "name" | "twin">[], words: ShellWords): string[] {
  return seats.map(({ kind, name: stored, twin }, seat) => {
    const number = UNNAMED.exec(stored ?? "")?.[1];
    const name = number ? words.player(Number(number)) : stored;
    if (name) return twin > 1 ? `${name} (${twin})` : name;
    return kind === "bot" ? words.botName(BOT_NAMES[seat] ?? String(seat + 1)) : words.openSeat;
  });
}
