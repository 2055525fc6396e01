import { STYLES, type Style } from "../cast/rivals";
import { LEVELS, type Level } from "./rating";

/** Who holds that rung of the ladder. */
export const styleAt = (level: Level) => STYLES[LEVELS.indexOf(level)] as Style;

export const botAt = (level: Level) => `${level}:${styleAt(level)}`;

/** Gives each `bot:LEVEL` the rival of its rung, or the next one who is not seated yet. */
export function withRivals(seats: string[]): string[] {
  const taken = seats.map((seat) => seat.split(":")[2]);
  return seats.map((seat) => {
    const rung = LEVELS.findIndex((level) => seat === `bot:${level}`);
    if (rung < 0) return seat;
    const style = [...STYLES.slice(rung), ...STYLES].find((each) => !taken.includes(each));
    taken.push(style);
    return `${seat}:${style}`;
  });
}
