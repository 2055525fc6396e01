// What a finished game adds to a lone player's progress.
import type { TableInfo, You } from "../../generated/tables";
import { levelOf } from "../../play/setup/levels";
import { begunDaily, begunLate, dailyOf, hintedGames, progress, shortId } from "./progress";
import { isLevel } from "./rating";

export const DAILY_RIVALS = ["casual:recruiter", "normal:hoarder"];

/** Undefined unless the game is over, and this device played it alone against our bots, from the usual set-up. */
export function soloResult({ seats, result, options }: TableInfo, { seats: [me = -1] }: You) {
  const levels = seats
    .filter((_, seat) => seat !== me)
    .map(({ kind, bot }) => (kind === "bot" && bot ? levelOf(bot) : null));
  if (!result || me < 0 || options.road || options.opening || !levels.every(isLevel)) return undefined;
  const points = result.scores[me] ?? 0;
  const hasResigned = Boolean(seats[me]?.resigned);
  const theirs = result.scores.filter((_, seat) => seat !== me);
  const against = levels.map((level, at): [string, 0 | 0.5 | 1] => {
    const lead = points - (theirs[at] ?? 0);
    return [level, hasResigned || lead < 0 ? 0 : lead > 0 ? 1 : 0.5];
  });
  return { levels, points, hasResigned, against };
}

export const wasHinted = (table: TableInfo) => hintedGames.value.includes(shortId(table));

/** Counting a game again changes nothing. */
export function countGame(table: TableInfo, you: You): void {
  const solo = soloResult(table, you);
  if (!solo) return;
  const { levels, points, hasResigned, against } = solo;
  const [id, at_ms, day] = [shortId(table), Date.now(), table.options.daily];
  if (typeof day !== "string") {
    const light = levels.some((level) => table.light.includes(level)) || undefined;
    if (!wasHinted(table)) progress.add({ games: [{ id, at_ms, against, light }], dailies: [] });
    return;
  }
  if (begunDaily.value.table === table.id) begunDaily.set({ day: "", table: "" });
  if (hasResigned || dailyOf(day) || levels.join() !== DAILY_RIVALS.map(levelOf).join()) return;
  const place = 1 + against.filter(([, result]) => result === 0).length;
  const late = [table.id, ...table.earlier].includes(begunLate.value[day] ?? "") || undefined;
  progress.add({ games: [], dailies: [{ id, day, at_ms, points, place, late }] });
}
