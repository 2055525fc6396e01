import { type PublicEvent, undone } from "./story";

/** By its place in the story, the points that each change of score brought or cost. */
export function gainsOf(story: PublicEvent[]): Map<number, number> {
  const gone = undone(story);
  const gains = new Map<number, number>();
  let totals: number[] = [];
  for (const [place, event] of story.entries()) {
    if (event.type === "start") totals = event.board.seats.map(({ score }) => score.total);
    if (event.type !== "score" || gone.has(place)) continue;
    const gain = event.score.total - (totals[event.seat] ?? 0);
    totals[event.seat] = event.score.total;
    if (gain) gains.set(place, gain);
  }
  return gains;
}

export interface Turn {
  round: number;
  seat: number;
  /** What was not taken back. */
  events: PublicEvent[];
  /** What the seat gained in all. */
  points: number;
}

export function turnsOf(story: PublicEvent[]): Turn[] {
  const [gone, gains] = [undone(story), gainsOf(story)];
  const turns: Turn[] = [];
  let round = 0;
  for (const [place, event] of story.entries()) {
    if (gone.has(place)) continue;
    if (event.type === "round") round = event.round;
    if (event.type === "round" || event.type === "turn")
      turns.push({ round, seat: event.type === "turn" ? event.seat : event.first, events: [], points: 0 });
    const turn = turns.at(-1);
    turn?.events.push(event);
    if (event.type === "score" && event.seat === turn?.seat) turn.points += gains.get(place) ?? 0;
  }
  return turns;
}

/** The turn that scored most. Among equals, a winner's comes first, and then the latest. */
export function bestTurn(story: PublicEvent[], winners: number[]): Turn | undefined {
  const won = ({ seat }: Turn) => Number(winners.includes(seat));
  return turnsOf(story)
    .filter(({ points }) => points > 0)
    .sort((one, other) => one.points - other.points || won(one) - won(other))
    .at(-1);
}
