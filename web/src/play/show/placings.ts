import type { Someone } from "../names";

export interface Placing {
  who: Someone;
  /** From 1. Those who tie have the same. */
  place?: number;
  /** What they scored, in words or as a number. */
  figure?: string | number;
}

interface Finisher {
  who: Someone;
  score: number;
  won: boolean;
  resigned: boolean;
}

/** As a room rates them: the winners, then the others by score, then those who resigned. Only a winner is first. */
export function placingsOf(seats: Finisher[], points: (score: number) => string): Placing[] {
  const group = ({ won, resigned }: Finisher) => (won ? 0 : resigned ? 2 : 1);
  const compare = (a: Finisher, b: Finisher) => group(a) - group(b) || (group(a) === 1 ? b.score - a.score : 0);
  return seats.toSorted(compare).map((seat) => ({
    who: seat.who,
    place: Math.max(seat.won ? 1 : 2, 1 + seats.filter((other) => compare(other, seat) < 0).length),
    figure: points(seat.score).replace("-", "−"),
  }));
}
