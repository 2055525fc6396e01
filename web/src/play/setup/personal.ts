// The options that belong to a person, such as a head start.
import { useState } from "preact/hooks";
import * as v from "valibot";
import { stored, storedEach } from "../../kit/stored";
import type { GameOptions } from "../game";
import { GAMES, type GameName } from "../games";

type Numbers = Record<string, number>;

const People = v.record(v.string(), v.record(v.string(), v.number()));

/** By game, then by a person's name. */
const peopleOf = storedEach((game) => stored(`people.${game}`, People, {}));

/** By table: those who had a number in the form, and have yet to join from their own device. */
export const awaitedPeople = storedEach((id) => stored(`awaited.${id}`, People, {}));

/**
 * In the form they stay with their row; from one table to the next, with the name. `people` has a name for each row
 * that somebody at this screen takes.
 */
export function usePersonal(game: GameName, last: GameOptions, people: (string | undefined)[]) {
  const names = GAMES[game].personal ?? [];
  const at = (options: GameOptions, row: number): Numbers =>
    Object.fromEntries(names.map((name) => [name, Number(Object(options[name])[row]) || 0]));
  const known = peopleOf(game).value;
  // A device may still have them among its last options, by row.
  const [rows, setRows] = useState<(Numbers | undefined)[]>(() =>
    names.some((name) => name in last) ? people.map((_, row) => at(last, row)) : [],
  );
  const numbers = people.map((person, row) => rows[row] ?? (person === undefined ? undefined : known[person]));
  const byName: Record<string, Numbers> = Object.fromEntries(
    people.flatMap((person, row) => (person && numbers[row] ? [[person, numbers[row]]] : [])),
  );
  /** The options for seats that these rows take, in this order. */
  const bySeat = (order: number[]): GameOptions =>
    Object.fromEntries(names.map((name) => [name, order.map((row) => numbers[row]?.[name] ?? 0)]));
  return {
    options: bySeat([...people.keys()]),
    bySeat,
    byName,
    /** Returns the other options. */
    take(options: GameOptions): GameOptions {
      const isSame = (row: number) => names.every((name) => at(options, row)[name] === (numbers[row]?.[name] ?? 0));
      setRows(people.map((_, row) => (isSame(row) ? rows[row] : at(options, row))));
      return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));
    },
    clear: (row: number) => setRows(rows.map((each, index) => (index === row ? undefined : each))),
    remove: (row: number) => setRows(rows.filter((_, index) => index !== row)),
    remember: () => names.length > 0 && peopleOf(game).set({ ...known, ...byName }),
  };
}
