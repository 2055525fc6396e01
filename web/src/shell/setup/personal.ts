import { useState } from "preact/hooks";
import type { GameOptions } from "../game";
import { GAMES, type GameName } from "../games";
import { useSetting } from "../setting";

type Numbers = Record<string, number>;

/**
 * The options that belong to a person, such as a head start. In the form they stay with their row; from one table to
 * the next, with the name. `people` has a name for each seat that somebody at this screen takes.
 */
export function usePersonal(game: GameName, stored: GameOptions, people: (string | undefined)[]) {
  const names = GAMES[game].personal ?? [];
  const at = (options: GameOptions, seat: number): Numbers =>
    Object.fromEntries(names.map((name) => [name, Number(Object(options[name])[seat]) || 0]));
  const [known, setKnown] = useSetting<Record<string, Numbers>>(`people.${game}`, {});
  // Version 0.1.0 stored them among the options, by seat.
  const [rows, setRows] = useState<(Numbers | undefined)[]>(() =>
    names.some((name) => name in stored) ? people.map((_, seat) => at(stored, seat)) : [],
  );
  const numbers = people.map((person, seat) => rows[seat] ?? (person === undefined ? undefined : known[person]));
  return {
    options: Object.fromEntries(names.map((name) => [name, numbers.map((each) => Number(each?.[name]) || 0)])),
    /** Returns the other options. */
    take(options: GameOptions): GameOptions {
      const isSame = (seat: number) => names.every((name) => at(options, seat)[name] === (numbers[seat]?.[name] ?? 0));
      setRows(people.map((_, seat) => (isSame(seat) ? rows[seat] : at(options, seat))));
      return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));
    },
    clear: (seat: number) => setRows(rows.map((row, index) => (index === seat ? undefined : row))),
    remove: (seat: number) => setRows(rows.filter((_, index) => index !== seat)),
    remember() {
      const named = people.flatMap((person, seat) => (person && numbers[seat] ? [[person, numbers[seat]]] : []));
      if (names.length > 0) setKnown({ ...known, ...Object.fromEntries(named) });
    },
  };
}
