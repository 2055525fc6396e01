// One's own mistakes, kept as puzzles that come back. Each holds its game up to there, so it needs no table.
import * as v from "valibot";
import type { Line, Mistake } from "../../generated/huns";
import { stored, union } from "../../kit/stored";
import { Day, daysBefore } from "../../play/progress/days";

/** The days until a mistake comes back, by how many times in a row it has been solved. After the last it is learned. */
const GAPS = [1, 3, 7];
/** A device takes no new one while this many wait. A merge may bring more, since it drops none. */
export const MOST_WAITING = 30;
/** The latest are remembered, so that an old file or a second review does not bring them back. */
export const MOST_LEARNED = 1000;
/** In characters, for a position with its pack. */
export const LARGEST = 40_000;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Anything = v.record(v.string(), v.unknown());

const Waiting = v.object({
  id: v.string(),
  /** A `Line` up to the decision, whose `pack` is a key in `packs`. */
  line: v.looseObject({ pack: v.string() }),
  played: v.string(),
  better: v.string(),
  cost: v.number(),
  /** Solved at the first try, so many times in a row. */
  run: v.pipe(Count, v.maxValue(GAPS.length - 1)),
  tries: Count,
  due: Day,
});
export type Waiting = v.InferOutput<typeof Waiting>;

const Kept = v.object({
  waiting: v.array(Waiting),
  packs: v.array(v.tuple([v.string(), Anything])),
  /** Each is a day and an id. */
  learned: v.array(v.tuple([Day, v.string()])),
});
type Kept = v.InferOutput<typeof Kept>;

const order = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Of two copies of a mistake, the one that has been tried more often stands. */
function merge(ours: Kept, theirs: Kept): Kept {
  const latestFirst = [...ours.learned, ...theirs.learned].sort((a, b) => order(b.join(), a.join()));
  const learned = union([], latestFirst, ([, id]) => id).slice(0, MOST_LEARNED);
  const copies = [...ours.waiting, ...theirs.waiting].sort(
    (a, b) => b.tries - a.tries || order(b.due, a.due) || b.run - a.run,
  );
  const waiting = union([], copies, ({ id }) => id)
    .filter(({ id }) => !learned.some((each) => each[1] === id))
    .sort((a, b) => order(a.due + a.id, b.due + b.id));
  const packs = union(ours.packs, theirs.packs, ([key]) => key)
    .filter(([key]) => waiting.some(({ line }) => line.pack === key))
    .sort(([a], [b]) => order(a, b));
  return { waiting, packs, learned };
}

const NONE: Kept = { waiting: [], packs: [], learned: [] };
export const ownMistakes = stored("huns.mistakes", Kept, NONE, { merge });

function keyOf(value: unknown): string {
  let hash = 0;
  for (const letter of JSON.stringify(value)) hash = (hash * 131 + (letter.codePointAt(0) ?? 0)) % 35_184_372_088_777;
  return hash.toString(36);
}

/** They are first due tomorrow. One that is already kept stays as it is. */
export function keepMistakes(game: Line, mistakes: Mistake[], day: string): void {
  const pack = keyOf(game.pack);
  for (const { step, played, better, cost } of mistakes) {
    const line = { ...game, actions: game.actions.slice(0, step - 1) };
    const [id, { waiting }] = [keyOf(line.actions), ownMistakes.value];
    if (waiting.length >= MOST_WAITING || waiting.some((each) => each.id === id)) continue;
    if (JSON.stringify(line).length > LARGEST) continue;
    const schedule = { run: 0, tries: 0, due: daysBefore(day, -1) };
    const kept = { id, line: { ...line, pack }, played: played.action, better: better.action, cost, ...schedule };
    ownMistakes.add({ ...NONE, waiting: [kept], packs: [[pack, game.pack]] });
  }
}

export const dueMistakes = (day: string) => ownMistakes.value.waiting.filter(({ due }) => due <= day);

/** The home checks it, as it does any line. */
export function lineOf({ line }: Waiting): Line {
  return { ...line, pack: ownMistakes.value.packs.find(([key]) => key === line.pack)?.[1] } as unknown as Line;
}

export function forgetMistake({ id }: Waiting, day: string): void {
  ownMistakes.add({ ...NONE, learned: [[day, id]] });
}

export function noteTry(mistake: Waiting, isRight: boolean, day: string): void {
  const run = isRight ? mistake.run + 1 : 0;
  const gap = GAPS[run];
  if (gap === undefined) forgetMistake(mistake, day);
  else
    ownMistakes.add({ ...NONE, waiting: [{ ...mistake, run, tries: mistake.tries + 1, due: daysBefore(day, -gap) }] });
}
