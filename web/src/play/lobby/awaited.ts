import { useLayoutEffect } from "preact/hooks";
import { useLanguage } from "../../kit/i18n";
import { awaitedPeople } from "../setup/personal";
import type { Session } from "../table/session";
import type { Layout } from "./configure";

/** Gives each person whom the host's form named their own numbers, in whichever seat they come to take. */
export function useAwaited({ table, you, online, version }: Session, layout: Layout): void {
  const { compare } = new Intl.Collator(useLanguage(), { sensitivity: "base" });
  useLayoutEffect(() => {
    if (!you.host || !online) return;
    const awaited = awaitedPeople(table.id);
    for (const [person, numbers] of Object.entries(awaited.value)) {
      const seat = table.seats.findIndex(({ name }) => name !== null && compare(name, person) === 0);
      if (seat < 0) continue;
      const given = Object.entries(numbers).map(([option, number]) => {
        const old = Object(table.options[option]);
        return {
          option,
          isSet: (old[seat] ?? 0) === number,
          all: table.seats.map((_, at) => (at === seat ? number : (old[at] ?? 0))),
        };
      });
      if (given.every(({ isSet }) => isSet)) {
        const { [person]: _, ...others } = awaited.value;
        awaited.set(others);
      } else
        return layout.setOptions({
          ...layout.options,
          ...Object.fromEntries(given.map(({ option, all }) => [option, all])),
        });
    }
  }, [version, online, you.host]);
}
