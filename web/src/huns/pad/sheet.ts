import * as v from "valibot";
import { stored } from "../../kit/stored";
import type { WagonSymbol } from "../model";
import { SYMBOLS } from "../model";

export const CARD_LINES = ["raids", "mercenaries", "unfilled", "treasures", "fled"] as const;
export const MAX_COUNT = 99;

export type CardLine = (typeof CARD_LINES)[number];

/** One player's counts. Dispatched wagons are counted by symbol. */
export type Counts = Record<CardLine | WagonSymbol, number>;

export interface Sheet {
  name: string;
  counts: Counts;
}

/** There are always four sheets, so changing `players` loses nothing. */
export interface PadState {
  players: number;
  sheets: Sheet[];
}

export function clamped(count: unknown): number {
  return typeof count === "number" ? Math.min(MAX_COUNT, Math.max(0, Math.trunc(count) || 0)) : 0;
}

export function countsOf(stored?: Partial<Counts>): Counts {
  return Object.fromEntries([...CARD_LINES, ...SYMBOLS].map((key) => [key, clamped(stored?.[key])])) as Counts;
}

/** A whole pad, from whatever the device kept. */
function padOf({ players, sheets }: Partial<PadState>): PadState {
  return {
    players: players === 3 || players === 4 ? players : 2,
    sheets: [0, 1, 2, 3].map((seat) => {
      const { name, counts } = sheets?.[seat] ?? {};
      return { name: typeof name === "string" ? name : "", counts: countsOf(counts) };
    }),
  };
}

export const keptPad = stored("huns.pad", v.pipe(v.looseObject({}), v.transform(padOf)), padOf({}));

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
