// What Undo and Redo keep of a change: only the rows that it touched, so that a long history fits in the storage.
import * as v from "valibot";
import type { Draft } from "../../generated/huns";
import { Rows } from "../packs/draftShape";
import type { Row } from "./rows";

const Splice = v.object({ at: v.number(), count: v.number(), rows: Rows });
type Splice = v.InferOutput<typeof Splice>;

export const Step = v.object({ name: v.string(), cards: Splice, wagons: Splice });
export type Step = v.InferOutput<typeof Step>;

function spliceBetween(from: Row[], to: Row[]): Splice {
  const isSame = (at: number) => JSON.stringify(from.at(at)) === JSON.stringify(to.at(at));
  const shortest = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shortest && isSame(head)) head++;
  while (head + tail < shortest && isSame(-1 - tail)) tail++;
  return { at: head, count: from.length - head - tail, rows: to.slice(head, to.length - tail) };
}

const spliced = (old: Row[], { at, count, rows }: Splice) => [...old.slice(0, at), ...rows, ...old.slice(at + count)];

export function stepBetween(from: Draft, to: Draft): Step {
  return { name: to.name, cards: spliceBetween(from.cards, to.cards), wagons: spliceBetween(from.wagons, to.wagons) };
}

export function after(draft: Draft, { name, cards, wagons }: Step): Draft {
  return { ...draft, name, cards: spliced(draft.cards, cards), wagons: spliced(draft.wagons, wagons) };
}
