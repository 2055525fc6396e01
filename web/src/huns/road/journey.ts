// All that a traveller has done on the road. It only grows, and a run's state is worked out from it, so a game that is
// counted twice, in two tabs or on two devices, gives nothing twice.
import * as v from "valibot";
import type { RoadGame, View } from "../../generated/huns";
import type { TableInfo, You } from "../../generated/tables";
import { stored, union } from "../../kit/stored";
import { shortId } from "../solo/progress";

export const STAGES = 7;
const MOST_HELP = 3;

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const [Seed, Time] = [upTo(2 ** 32 - 1), upTo(Number.MAX_SAFE_INTEGER)];

const Game = v.object({
  /** Its `shortId`. */
  id: v.string(),
  at_ms: Time,
  seed: Seed,
  stage: upTo(STAGES - 1),
  won: v.boolean(),
  /** What the camp held at the end, curses aside. */
  cards: v.array(v.string()),
});

/** A run was begun, or taken up again. */
const Departure = v.object({ seed: Seed, at_ms: Time });

const oldestFirst = (a: { at_ms: number }, b: { at_ms: number }) => a.at_ms - b.at_ms;

export const journey = stored(
  "huns.road",
  v.object({ departures: v.array(Departure), games: v.array(Game) }),
  { departures: [], games: [] },
  {
    merge: (ours, theirs) => ({
      departures: union(ours.departures, theirs.departures, ({ seed, at_ms }) => `${seed} ${at_ms}`).sort(oldestFirst),
      games: union([], [...ours.games, ...theirs.games].sort(oldestFirst), ({ id }) => id),
    }),
  },
);

/** The card that this device last chose to keep, and the table that it last opened. */
export const keptCard = stored("huns.road.card", v.string(), "");
export const begunStage = stored("huns.road.table", v.object({ at: v.string(), table: v.string() }), {
  at: "",
  table: "",
});

export interface Run {
  seed: number;
  /** The one to play, or `STAGES` once the Khan is beaten. */
  stage: number;
  played: number;
  /** The wagons of head start that losses at this stage have earned. */
  help: number;
  /** The cards of which one may be kept. */
  spoils: string[];
}

export function runOf(seed: number): Run {
  const games = journey.value.games.filter((game) => game.seed === seed);
  const wins = games.filter(({ won }) => won);
  const stage = Math.max(0, ...wins.map((win) => win.stage + 1));
  const spoils = new Set(wins.flatMap((win) => (win.stage === stage - 1 ? win.cards : [])));
  const help = Math.min(MOST_HELP, games.filter((game) => game.stage === stage).length);
  return { seed, stage, played: games.length, help, spoils: [...spoils] };
}

const latestFirst = () => [...journey.value.departures, ...journey.value.games].sort(oldestFirst).reverse();

/** The one that was last touched comes first. */
export const runs = () => [...new Set(latestFirst().map(({ seed }) => seed))].map(runOf);

/** Later than all that is kept, even if another device's clock is ahead. */
const now = () => Math.max(Date.now(), (latestFirst()[0]?.at_ms ?? 0) + 1);

export function takeUp(seed: number): void {
  journey.add({ departures: [{ seed, at_ms: now() }], games: [] });
}

/** Seeds 2n and 2n + 1 meet opposite twists, so runs come in such pairs. */
export function beginRun(): void {
  const seeds = runs().map(({ seed }) => seed);
  const unpaired = seeds.find((seed) => seed % 2 === 0 && !seeds.includes(seed + 1));
  takeUp(unpaired === undefined ? 2 * Math.floor(Math.random() * 2 ** 31) : unpaired + 1);
}

export const roadOf = (table: TableInfo) => table.options.road as RoadGame;

export const isTraveller = (table: TableInfo, you: You) =>
  you.seats.includes(0) && table.seats.slice(1).every(({ kind }) => kind === "bot");

export const hasWon = (table: TableInfo) => Boolean(table.result?.winners.includes(0));

/** Counting a game again changes nothing. */
export function countStage(table: TableInfo, you: You, view: Pick<View, "seats">): void {
  const id = shortId(table);
  if (!table.result || !isTraveller(table, you) || journey.value.games.some((game) => game.id === id)) return;
  const { seed, stage } = roadOf(table);
  const held = view.seats[0]?.cards.filter(({ deck }) => deck !== "black") ?? [];
  const cards = [...new Set(held.map((card) => card.id.replace(/_\d+$/, "")))];
  journey.add({ departures: [], games: [{ id, at_ms: now(), seed, stage, won: hasWon(table), cards }] });
}
