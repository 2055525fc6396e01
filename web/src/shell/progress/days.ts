/** Days are written `2027-01-31`, and change at the device's own midnight. */

const DAY_MS = 86_400_000;

const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

export function today(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function isDay(value: unknown): value is string {
  return typeof value === "string" && !Number.isNaN(Date.parse(value)) && dayAt(Date.parse(value)) === value;
}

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
