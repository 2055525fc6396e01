import type { Event, Question } from "../../generated/huns";
import type { GameLogEntry } from "../../play/game";

interface SeatNews {
  type: "stand_in" | "timed_out" | "back" | "default";
  seat: number;
}

function isSeatNews(type: string): type is SeatNews["type"] {
  return type === "stand_in" || type === "timed_out" || type === "back" || type === "default";
}

/** One thing that everyone at the table saw happen. */
export type PublicEvent = Exclude<Event, { type: "drawn" }> | SeatNews;

/** Drawn cards are left out, so that nothing made from the story can show them on a shared screen. */
export function storyOf(log: GameLogEntry<Event>[]): PublicEvent[] {
  return log.flatMap(({ events, notice }) => {
    const seen: PublicEvent[] = events.filter((event) => event.type !== "drawn");
    if (!notice || notice.seat === null) return seen;
    const { kind, seat } = notice;
    return isSeatNews(kind) ? [{ type: kind, seat }, ...seen] : seen;
  });
}

/** The places in the story of what was taken back, and of each undo that play has since moved on from. */
export function undone(story: PublicEvent[]): Set<number> {
  const gone = new Set<number>();
  const standing: number[] = [];
  for (const [index, event] of story.entries()) {
    if (event.type === "undo") {
      for (const place of standing.splice(standing.length - event.events)) gone.add(place);
      if (index < story.length - 1) gone.add(index);
    } else if (!isSeatNews(event.type)) standing.push(index);
  }
  return gone;
}

/** A curse works as soon as it lands, but it is shown to bite only once its victim has answered. */
export function untilAnswered(story: PublicEvent[], question: Question | null): PublicEvent[] {
  return question?.kind === "answer" ? story.slice(0, story.findLastIndex(({ type }) => type === "curse") + 1) : story;
}

/** Where the last turn that one of these seats' people played ends. A stand-in's turns are news to them too. */
export function afterLastTurn(story: PublicEvent[], seats: number[]): number {
  const minded = new Set<number>();
  let after = story.findIndex(({ type }) => type === "round");
  if (after < 0) return story.length;
  let isOwn = false;
  for (const [index, event] of story.entries()) {
    if (event.type === "stand_in" || event.type === "timed_out") minded.add(event.seat);
    else if (event.type === "back") minded.delete(event.seat);
    else if (event.type === "turn" || event.type === "round") isOwn = false;
    else if (event.type === "die" && !event.card) isOwn = seats.includes(event.seat) && !minded.has(event.seat);
    if (isOwn) after = index + 1;
  }
  return after;
}

export function seatOf(event: PublicEvent): number | undefined {
  return "seat" in event ? event.seat : undefined;
}

/** The cards that have a hand in it. */
export function cardsOf(event: PublicEvent | undefined): string[] {
  if (event?.type === "die") return [event, ...event.changes].flatMap(({ card }) => card ?? []);
  if (event?.type === "cubes" && event.target.card) return [event.target.card];
  return event && "card" in event && event.card ? [event.card] : [];
}
