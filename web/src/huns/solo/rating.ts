// An Elo rating against the ladder of bots.
import type { RatedGame } from "./progress";

export const LEVELS = ["beginner", "easy", "casual", "steady", "normal", "sharp", "strong", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** A gap of 150 means winning 70% of games, as each level does against the one below. */
export const ratingOfLevel = (level: string) => 400 + 150 * LEVELS.indexOf(level as Level);
export const isLevel = (level: string | null): level is Level => LEVELS.includes(level as Level);

const FIRST_RATING = ratingOfLevel("beginner");
/** The most that one game can move it: a lot at first, so that a strong player soon meets their match. */
const stakeAfter = (games: number) => Math.max(50, 300 - 30 * games);

export function ratingAfter(games: RatedGame[]): number {
  let rating = FIRST_RATING;
  for (const [played, { against }] of games.entries()) {
    const rated = against.filter(([level]) => isLevel(level));
    const surprises = rated.map(([level, result]) => result - 1 / (1 + 10 ** ((ratingOfLevel(level) - rating) / 400)));
    for (const surprise of surprises) rating += (stakeAfter(played) * surprise) / rated.length;
  }
  return Math.round(rating);
}

export function fairOpponent(rating: number): Level {
  const gap = (level: Level) => Math.abs(ratingOfLevel(level) - rating);
  return LEVELS.reduce((best, level) => (gap(level) < gap(best) ? level : best));
}
