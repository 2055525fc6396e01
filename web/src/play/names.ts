import type { SeatInfo } from "../generated/tables";
import type { ShellWords } from "../kit/i18n/shell";

const BOT_NAMES = ["Ada", "Max", "Lou", "Zig", "Pia", "Odo", "Kim", "Rex", "Uma", "Teo", "Ivy", "Gus"];
/** What the form calls a player who gave no name, in its own language. */
const UNNAMED = /^(?:Player|Joueur) (\d+)$/;

/** Two people of one name are told apart by a number. */
export function personName({ name: stored, twin }: Pick<SeatInfo, "name" | "twin">, words: ShellWords): string {
  const number = UNNAMED.exec(stored ?? "")?.[1];
  const name = number ? words.player(Number(number)) : (stored ?? words.formerMember);
  return twin > 1 ? `${name} (${twin})` : name;
}

export function botName(seat: number, words: ShellWords): string {
  return words.botName(BOT_NAMES[seat] ?? String(seat + 1));
}

export function seatNames(seats: Pick<SeatInfo, "kind" | "name" | "twin">[], words: ShellWords): string[] {
  return seats.map((each, seat) => {
    if (each.name || each.kind === "person") return personName(each, words);
    return each.kind === "bot" ? botName(seat, words) : words.openSeat;
  });
}
