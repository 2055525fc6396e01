import * as v from "valibot";
import type { Material } from "../../generated/huns";
import { stored } from "../../kit/stored";
import type { WagonSymbol } from "../model";
import { SYMBOLS } from "../model";

export const CARD_LINES = ["raids", "mercenaries", "unfilled", "treasures", "fled"] as const;
export const MAX_COUNT = 99;
export const NO_CARDS: Material = { players: 0, cards: [], wagons: [] };

export type CardLine = (typeof CARD_LINES)[number];

/** One player's counts. Dispatched wagons are counted by symbol. */
export type Counts = Record<CardLine | WagonSymbol, number>;

export interface Sheet {
  name: string;
  /** Who was picked for it in a room. */
  member?: string;
  counts: Counts;
}

/** There are always four sheets, so changing `players` loses nothing. */
export interface PadState {
  players: number;
  sheets: Sheet[];
  /** Made when the game is first sent to a room, and kept until the counts are cleared, so that it counts once. */
  retry?: string;
}

export function clamped(count: unknown): number {
  return typeof count === "number" ? Math.min(MAX_COUNT, Math.max(0, Math.trunc(count) || 0)) : 0;
}

export function countsOf(stored?: Partial<Counts>): Counts {
  return Object.fromEntries([...CARD_LINES, ...SYMBOLS].map((key) => [key, clamped(stored?.[key])])) as Counts;
}

const textOf = (kept: unknown) => (typeof kept === "string" ? kept : undefined);

/** A whole pad, from whatever the device kept. */
function padOf({ players, sheets, retry }: Partial<PadState>): PadState {
  return {
    players: players === 3 || players === 4 ? players : 2,
    sheets: [0, 1, 2, 3].map((seat) => {
      const { name, member, counts } = sheets?.[seat] ?? {};
      return { name: textOf(name) ?? "", member: textOf(member), counts: countsOf(counts) };
    }),
    retry: textOf(retry),
  };
}

export const keptPad = stored("huns.pad", v.pipe(v.looseObject({}), v.transform(padOf)), padOf({}));

/** For the same people's next game. */
export function withNoCounts({ players, sheets }: PadState): PadState {
  return { players, sheets: sheets.map((sheet) => ({ ...sheet, counts: countsOf() })) };
}

/** By seat: the member who was picked, or else the only one who has the name on the sheet. Nobody has two. */
export function membersOf(sheets: Sheet[], members: { member: string; name: string }[]): (string | undefined)[] {
  const found = sheets.map(({ member }) => members.find((each) => each.member === member)?.member);
  for (const [seat, { name }] of sheets.entries()) {
    const [first, second] = members.filter(
      (each) => !each.name.localeCompare(name.trim(), "en", { sensitivity: "base" }),
    );
    if (first && !second && !found.includes(first.member)) found[seat] ??= first.member;
  }
  return found;
}

export function pointsEach(players: number): Record<CardLine | "wagons", number> {
  return { raids: 1, mercenaries: 1, unfilled: -1, treasures: players, fled: -players, wagons: players };
}

export function symbolCounts(counts: Counts): { same: number; different: number } {
  const wagons = SYMBOLS.map((symbol) => counts[symbol]);
  return { same: Math.max(...wagons), different: wagons.filter(Boolean).length };
}

export function totalOf(counts: Counts, players: number): number {
  const each = pointsEach(players);
  const { same, different } = symbolCounts(counts);
  const cards = CARD_LINES.reduce((sum, line) => sum + counts[line] * each[line], 0);
  const wagons = SYMBOLS.reduce((sum, symbol) => sum + counts[symbol] * each.wagons, 0);
  return cards + wagons + Math.max(same, different);
}
