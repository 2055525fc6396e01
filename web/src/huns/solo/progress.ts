// What a player has done alone. It only grows, so two devices' progress merges in any order.
import * as v from "valibot";
import { stored, union } from "../../kit/stored";
import { Day } from "../../play/progress/days";

const Whole = v.pipe(v.number(), v.safeInteger());

const RatedGame = v.object({
  /** Its `shortId`. */
  id: v.string(),
  at_ms: Whole,
  /** Each bot's level, and against it 1 for finishing ahead, 0.5 for level and 0 for behind. */
  against: v.array(v.tuple([v.string(), v.picklist([0, 0.5, 1])])),
  /** The bots that search had far less thinking than they should. */
  light: v.optional(v.boolean()),
});
export type RatedGame = v.InferOutput<typeof RatedGame>;

/** The first game of a day's deal that a device played to the end. */
const Daily = v.object({
  id: v.optional(v.string()),
  day: Day,
  at_ms: Whole,
  points: Whole,
  place: v.picklist([1, 2, 3, 4] as number[]),
  /** It was begun on a later day, so it is no part of a streak. */
  late: v.optional(v.boolean()),
});
export type Daily = v.InferOutput<typeof Daily>;

const oldestFirst = (a: { at_ms: number }, b: { at_ms: number }) => a.at_ms - b.at_ms;

export const progress = stored(
  "huns.progress",
  v.object({ games: v.array(RatedGame), dailies: v.array(Daily) }),
  { games: [], dailies: [] },
  {
    merge: (ours, theirs) => ({
      games: union([], [...ours.games, ...theirs.games].sort(oldestFirst), ({ id }) => id),
      dailies: union(ours.dailies, theirs.dailies, ({ day, at_ms }) => `${day} ${at_ms}`).sort(oldestFirst),
    }),
  },
);

export const shortId = (table: { id: string }) => table.id.slice(0, 8);

/** The `shortId` of each game in which this device was given a hint. */
export const hintedGames = stored("huns.hinted", v.array(v.string()), [], { merge: union });

/** The daily deal that is under way. */
export const begunDaily = stored("huns.daily", v.object({ day: v.string(), table: v.string() }), {
  day: "",
  table: "",
});

/** By day: the table of the last game that was begun of a past deal. */
export const begunLate = stored("huns.late", v.record(v.string(), v.string()), {});

/** By day, once it has been asked for. */
export const pars = stored(
  "huns.pars",
  v.record(Day, Whole),
  {},
  { merge: (ours, theirs) => ({ ...theirs, ...ours }) },
);

/** The days whose deal was played on the day itself. */
export const daysOnTime = () => progress.value.dailies.flatMap(({ day, late }) => (late ? [] : day));

export const tutorialPlace = stored("huns.tutorial", Whole, 0, { merge: Math.max });

/** Two devices may each have had a first game that day. The better one stands. */
export function dailyOf(day: unknown): Daily | undefined {
  const firsts = progress.value.dailies.filter((each) => each.day === day);
  return firsts.sort((a, b) => b.points - a.points || a.place - b.place)[0];
}
