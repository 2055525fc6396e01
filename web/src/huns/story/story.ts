import type { Event } from "../../generated/huns";
import type { GameLogEntry } from "../../shell/game";

interface SeatNews {
  type: "stand_in" | "timed_out" | "back";
  seat: number;
}

/** One thing that everyone at the table saw happen. */
export type Happening = Exclude<Event, { type: "drawn" }> | SeatNews;

/** Drawn cards are left out, so that nothing made from the story can show them on a shared screen. */
export function storyOf(log: GameLogEntry<Event>[]): Happening[] {
  return log.flatMap(({ events, notice }) => {
    const seen: Happening[] = events.filter((event) => event.type !== "drawn");
    if (!notice || notice.seat === null) return seen;
    const { kind, seat } = notice;
    return kind === "stand_in" || kind === "timed_out" || kind === "back" ? [{ type: kind, seat }, ...seen] : seen;
  });
}

export function seatOf(happening: Happening): number | undefined {
  return "seat" in happening ? happening.seat : undefined;
}

/** The cards that have a hand in it. */
export function cardsOf(happening: Happening | undefined): string[] {
  if (happening?.type === "die") return happening.changes.map((change) => change.card);
  if (happening?.type === "cubes" && happening.target.card) return [happening.target.card];
  return happening && "card" in happening && happening.card ? [happening.card] : [];
}
