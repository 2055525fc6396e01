/** Days are written `2027-01-31`, and change at the device's own midnight. */

import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";

const DAY_MS = 86_400_000;

const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

export function today(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** It changes at midnight. It looks each second, since a long timer stops while a device sleeps. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useLayoutEffect(() => {
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

export const Day = v.pipe(
  v.string(),
  v.check((day) => !Number.isNaN(Date.parse(day)) && dayAt(Date.parse(day)) === day),
);

export function daysBefore(day: string, count: number): string {
  return dayAt(Date.parse(day) - count * DAY_MS);
}

/** Until today's puzzle is solved, yesterday's streak still stands. */
export function streaks(days: readonly string[], day: string): { current: number; longest: number } {
  const endingOn = new Map<string, number>();
  for (const each of [...days].sort()) endingOn.set(each, 1 + (endingOn.get(daysBefore(each, 1)) ?? 0));
  return {
    current: endingOn.get(day) ?? endingOn.get(daysBefore(day, 1)) ?? 0,
    longest: [...endingOn.values()].reduce((a, b) => Math.max(a, b), 0),
  };
}
