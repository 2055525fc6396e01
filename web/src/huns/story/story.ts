import type { Event } from "../../generated/huns";
import type { GameLogEntry } from "../../shell/game";

interface SeatNews {
  type: "stand_in" | "timed_out" | "back";
  seat: number;
}

function isSeatNews(type: string): type is SeatNews["type"] {
  return type === "stand_in" || type === "timed_out" || type === "back";
}

/** One thing that everyone at the table saw happen. */
export type Happening = Exclude<Event, { type: "drawn" }> | SeatNews;

/** Drawn cards are left out, so that nothing made from the story can show them on a shared screen. */
export function storyOf(log: GameLogEntry<Event>[]): Happening[] {
  return log.flatMap(({ events, notice }) => {
    const seen: Happening[] = events.filter((event) => event.type !== "drawn");
    if (!notice || notice.seat === null) return seen;
    const { kind, seat } = notice;
    return isSeatNews(kind) ? [{ type: kind, seat }, ...seen] : seen;
  });
}

/** The places in the story of what was taken back, and of each undo that play has since moved on from. */
export function undone(story: Happening[]): Set<number> {
  const gone = new Set<number>();
  const standing: number[] = [];
  for (const [index, happening] of story.entries()) {
    if (happening.type === "undo") {
      for (const place of standing.splice(standing.length - happening.events)) gone.add(place);
      if (index < story.length - 1) gone.add(index);
    } else if (!isSeatNews(happening.type)) standing.push(index);
  }
  return gone;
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
