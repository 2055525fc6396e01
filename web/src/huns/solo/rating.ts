// An Elo rating against the ladder of bots.
import type { RatedGame } from "./progress";

export const LEVELS = ["beginner", "easy", "casual", "steady", "normal", "sharp", "strong", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** What each level that searches loses when it is light. `hard`'s is measured, and the others search less often. */
const LIGHT_LOSS: Record<string, number> = { sharp: 10, strong: 30, hard: 50 };

/** A gap of 150 means winning 70% of games, as each level does against the one below. */
export function ratingOfLevel(level: string, isLight = false): number {
  return 400 + 150 * LEVELS.indexOf(level as Level) - ((isLight && LIGHT_LOSS[level]) || 0);
}

export const isLevel = (level: string | null): level is Level => LEVELS.includes(level as Level);

const FIRST_RATING = ratingOfLevel("beginner");
const LOWEST_RATING = 100;
/** The most that one game can move it: a lot at first, so that a strong player soon meets their match. */
const stakeAfter = (games: number) => Math.max(50, 300 - 30 * games);

export function ratingAfter(games: RatedGame[]): number {
  let rating = FIRST_RATING;
  for (const [played, { against, light }] of games.entries()) {
    const rated = against.filter(([level]) => isLevel(level));
    const surprises = rated.map(
      ([level, result]) => result - 1 / (1 + 10 ** ((ratingOfLevel(level, light) - rating) / 400)),
    );
    for (const surprise of surprises) rating += (stakeAfter(played) * surprise) / rated.length;
    rating = Math.max(LOWEST_RATING, rating);
  }
  return Math.round(rating);
}

export function fairOpponent(rating: number, isLight = false): Level {
  const gap = (level: Level) => Math.abs(ratingOfLevel(level, isLight) - rating);
  return LEVELS.reduce((best, level) => (gap(level) < gap(best) ? level : best));
}
