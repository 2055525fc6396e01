import { api } from "../api";
import { takeSeat } from "../device";
import type { GameOptions } from "../game";

/** One of the seats after mine. `who` is `here` (on this screen), `friend` (by link) or `bot:LEVEL`. */
export interface Guest {
  who: string;
  name: string;
}

export const BOT: Guest = { who: "bot:normal", name: "" };

export function isBot(guest: Guest): boolean {
  return guest.who.startsWith("bot:");
}

export function seatsOf(guests: Guest[]): string[] {
  return ["open", ...guests.map((guest) => (isBot(guest) ? guest.who : "open"))];
}

/** New tables that wait for nobody: their page starts the game without showing a lobby. */
export const startsAtOnce = new Set<string>();

/** Creates the table and seats `names`, the people at this screen. Returns its id. */
export async function openTable(game: string, guests: Guest[], names: string[], options: GameOptions): Promise<string> {
  const { id } = await api.create({ game, seats: seatsOf(guests), options });
  for (const name of names) await takeSeat(id, name);
  if (guests.every((guest) => guest.who !== "friend")) startsAtOnce.add(id);
  return id;
}
