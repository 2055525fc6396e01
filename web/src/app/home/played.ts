import { useEffect, useState } from "preact/hooks";
import type { TableSummary } from "../../generated/tables";
import type { Loaded } from "../../kit/loading";
import { problemOf } from "../../kit/refusal";
import { call } from "../../link/call";
import { keptVisits, listRematch } from "../../link/device";
import { useDealt } from "./dealt";

const REFRESH_MS = 5000;
/** As many as the server summarises in one request. */
const AT_ONCE = 200;

export interface Played extends TableSummary {
  /** The seats that this device holds. */
  mine: number[];
  myTurn: boolean;
  /** A bot is playing in one of them. */
  isMinded: boolean;
  /** All that it held are now on other devices. */
  hasMoved: boolean;
  /** A room's slow game, which stays listed until it ends. */
  isDealt: boolean;
}

export const needsMe = ({ myTurn, isMinded }: Played) => myTurn || isMinded;

export const byUrgency = (a: Played, b: Played) => Number(needsMe(b)) - Number(needsMe(a)) || b.played_ms - a.played_ms;

/** This device's games, kept fresh: those that wait for it first, then the latest. */
export function usePlayed(): Loaded<Played[]> {
  const dealt = useDealt();
  const isDealt = (table: string) => dealt.some(({ id }) => id === table);
  const visits = [...dealt, ...keptVisits.value.filter(({ id }) => !isDealt(id))];
  const ids = visits.map(({ id }) => id);
  const [{ value, problem }, setLoaded] = useState<Loaded<TableSummary[]>>({});
  useEffect(() => {
    if (ids.length === 0) return setLoaded({ value: [] });
    // A game that ended long ago does not change, so it is asked for once.
    let old: TableSummary[] = [];
    async function load() {
      const found = [...old];
      const settled = new Set(old.map(({ id }) => id));
      const asked = ids.filter((id) => !settled.has(id));
      try {
        for (let at = 0; at < asked.length; at += AT_ONCE)
          found.push(...(await call("POST summaries", { ids: asked.slice(at, at + AT_ONCE) })));
      } catch (thrown) {
        return setLoaded((before) => ({ ...before, problem: problemOf(thrown) }));
      }
      old = found.filter(({ id, status }) => status === "over" && ids.indexOf(id) >= AT_ONCE);
      setLoaded({ value: found });
    }
    const refresh = () => document.hidden || load();
    load();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [ids.join()]);

  const played = value?.flatMap((table) => {
    const visit = visits.find(({ id }) => id === table.id);
    const isCancelled = table.status === "over" && !table.result;
    if (!visit || isCancelled) return [];
    const mine = visit.seats.filter((seat) => (table.moved[seat] ?? 0) <= (visit.version ?? 0));
    const myTurn =
      table.status === "playing" && mine.some((seat) => seat === table.to_move && !table.seats[seat]?.resigned);
    return {
      ...table,
      mine,
      myTurn,
      isMinded: table.status === "playing" && mine.some((at) => table.seats[at]?.bot && !table.seats[at].resigned),
      isDealt: isDealt(table.id),
      hasMoved: mine.length === 0 && visit.seats.length > 0,
    };
  });
  useEffect(() => {
    for (const { id, rematch, mine } of played ?? []) if (rematch) listRematch(id, rematch, mine);
  }, [value]);
  return { problem, value: played?.sort(byUrgency) };
}
