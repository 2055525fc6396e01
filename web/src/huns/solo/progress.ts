// What a player has done alone. It only grows, so two devices' progress merges in any order.
import type { ProgressPart } from "../../shell/game";
import { isDay } from "../../shell/progress/days";
import { readSetting, useSetting, writeSetting } from "../../shell/setting";
import { en } from "../i18n/game.en";
import { fr } from "../i18n/game.fr";

const KEY = "huns.progress";
const GAMES_KEPT = 1000;

export interface RatedGame {
  /** The start of its table's id. */
  id: string;
  at_ms: number;
  /** Each bot's level, and against it 1 for finishing ahead, 0.5 for level and 0 for behind. */
  against: [string, number][];
}

export interface Daily {
  day: string;
  at_ms: number;
  points: number;
  /** From 1. */
  place: number;
}

export interface Progress {
  /** The oldest first. */
  games: RatedGame[];
  dailies: Daily[];
}

function isGame(value: unknown): boolean {
  const { id, at_ms, against } = Object(value);
  const isResult = (each: unknown) =>
    Array.isArray(each) && typeof each[0] === "string" && [0, 0.5, 1].includes(each[1]);
  return typeof id === "string" && Number.isSafeInteger(at_ms) && Array.isArray(against) && against.every(isResult);
}

function isDaily(value: unknown): boolean {
  const { day, at_ms, points, place } = Object(value);
  return isDay(day) && [at_ms, points].every(Number.isSafeInteger) && [1, 2, 3, 4].includes(place);
}

/** Whatever is sound in a value that may be anything. */
function salvage(value: unknown): Progress {
  const sound = (list: unknown, check: (entry: unknown) => boolean) => (Array.isArray(list) ? list.filter(check) : []);
  const { games, dailies } = Object(value);
  return { games: sound(games, isGame), dailies: sound(dailies, isDaily) };
}

/** Of several entries with one key, the earliest stands. */
function firsts<Entry extends { at_ms: number }>(entries: Entry[], keyOf: (entry: Entry) => string): Entry[] {
  const latestFirst = [...entries].sort((a, b) => b.at_ms - a.at_ms);
  return [...new Map(latestFirst.map((entry) => [keyOf(entry), entry])).values()].sort((a, b) => a.at_ms - b.at_ms);
}

const stored = () => salvage(readSetting(KEY, {}));

export function useProgress(): Progress {
  return salvage(useSetting(KEY, {})[0]);
}

export function addProgress({ games = [], dailies = [] }: Partial<Progress>): Progress {
  const ours = stored();
  const progress = {
    games: firsts([...ours.games, ...games], ({ id }) => id).slice(-GAMES_KEPT),
    dailies: firsts([...ours.dailies, ...dailies], ({ day }) => day),
  };
  writeSetting(KEY, progress);
  return progress;
}

export const progressPart: ProgressPart = {
  save: () => ({ huns: stored() }),
  isSound({ huns }) {
    const { games, dailies } = Object(huns ?? { games: [], dailies: [] });
    return Array.isArray(games) && games.every(isGame) && Array.isArray(dailies) && dailies.every(isDaily);
  },
  load({ huns }, language) {
    const before = stored();
    const { games, dailies } = addProgress(salvage(huns));
    const gains = [games.length - before.games.length, dailies.length - before.dailies.length] as const;
    return gains.some(Boolean) ? { en, fr }[language].gains(...gains) : [];
  },
};
