import { signal } from "@preact/signals";
import * as v from "valibot";
import type { GameInfo } from "../../generated/operations";
import type { Face } from "../../generated/tables";
import { stored, storedEach } from "../../kit/stored";
import { call } from "../../link/call";
import { type Joiner, joinAsScreen, KeptFace, takeSeat } from "../../link/device";
import { can } from "../../link/way";
import type { GameOptions } from "../game";
import { GAMES, type GameName } from "../games";

/** One of the seats after mine. `who` is `here` (on this screen), `friend` (by link) or `bot:LEVEL`. */
export interface Guest {
  who: string;
  name: string;
  face?: Face;
}

/** By game: the guests and the options of the last table. */
export const lastGuests = storedEach((game) =>
  stored(`guests.${game}`, v.array(v.object({ who: v.string(), name: v.string(), face: v.optional(KeptFace) })), []),
);
export const lastOptions = storedEach((game) => stored(`options.${game}`, v.record(v.string(), v.unknown()), {}));

export const suggestedBot = (game: GameName): Guest => ({
  who: `bot:${GAMES[game].suggestedBot?.() ?? "normal"}`,
  name: "",
});

/** A bot that plays at random is for programs. */
export const isOffered = (level: string) => level !== "random";

export function isBot(guest: Guest): boolean {
  return guest.who.startsWith("bot:");
}

export function seatsOf(game: GameName, guests: Guest[]): string[] {
  const seats = ["open", ...guests.map((guest) => (isBot(guest) ? guest.who : "open"))];
  return (guests.every(({ who }) => who !== "friend") && GAMES[game].cast?.(seats)) || seats;
}

/** For each seat, its row of the form. Those at this screen sit first, so they take the first seats that are open. */
export function rowsBySeat(guests: Guest[]): number[] {
  const whos = ["here", ...guests.map(({ who }) => who)];
  const rowsOf = (kind: string) => [...whos.keys()].filter((row) => whos[row] === kind);
  const people = [...rowsOf("here"), ...rowsOf("friend")];
  return whos.map((who, row) => (who.startsWith("bot:") ? row : (people.shift() ?? row)));
}

/** Last time's guests, unless the server no longer takes them. */
export function usableGuests(game: GameName, info: GameInfo): Guest[] {
  const guests = lastGuests(game).value;
  const known = [
    "here",
    ...(can.invite ? ["friend"] : []),
    ...info.bots.filter(isOffered).map((level) => `bot:${level}`),
  ];
  const usable = guests.every((guest) => known.includes(guest.who));
  return usable && info.players.includes(guests.length + 1) ? guests : [suggestedBot(game)];
}

/** The server's defaults, with last time's choices among them. */
export function usableOptions(chosen: GameOptions, info: GameInfo): GameOptions {
  return { ...info.options, ...Object.fromEntries(Object.entries(chosen).filter(([key]) => key in info.options)) };
}

/** Tables that wait for nobody, whose page shows no lobby; by who starts the game. */
export const withoutLobby = signal<Record<string, "page" | "server">>({});

/** Creates the table and seats the people who are `here`, at this screen; with none, the screen hosts. Returns its id. */
export async function openTable(game: string, seats: string[], here: Joiner[], options: GameOptions): Promise<string> {
  const { id } = await call("POST tables", { game, seats, options });
  if (here.length === 0) await joinAsScreen(id);
  for (const person of here) await takeSeat(id, person);
  if (here.length === seats.filter((seat) => seat === "open").length)
    withoutLobby.value = { ...withoutLobby.value, [id]: "page" };
  return id;
}
