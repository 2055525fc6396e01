import type { PublicEvent } from "../story/story";

/** Each seat's total after each round. A round cut short by a resignation counts as it stood. */
export function scoresByRound(story: PublicEvent[]): number[][] {
  const rounds = new Map<number, number[]>();
  let round = 1;
  for (const event of story) {
    if (event.type === "round") round = event.round;
    else if (event.type === "round_end") rounds.set(event.round, event.scores);
    else if (event.type === "over")
      rounds.set(
        round,
        event.outcome.scores.map(({ total }) => total),
      );
  }
  return [...rounds.values()];
}
