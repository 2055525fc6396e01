import { navigate } from "../../kit/router";
import { call } from "../../link/call";
import { today } from "../../play/progress/days";
import { DAILY_RIVALS } from "./counting";
import { begunDaily, begunLate, dailyOf } from "./progress";
import type { PlayBots } from "./starting";

/** The table at which that day's deal was begun, while it has no score. */
export function begunOn(day: string): string | undefined {
  if (dailyOf(day)) return undefined;
  return begunLate.value[day] ?? (begunDaily.value.day === day ? begunDaily.value.table : undefined);
}

/** Goes on with that day's deal, or starts it. */
export async function playDeal(playBots: PlayBots, day: string): Promise<void> {
  const begun = begunOn(day);
  const [found] = begun ? await call("POST summaries", { ids: [begun] }) : [];
  if (found && !found.seats[0]?.resigned) return navigate(`t/${found.id}`);
  const isLate = day < today();
  const table = await playBots(DAILY_RIVALS, { daily: day });
  if (isLate) begunLate.set({ ...begunLate.value, [day]: table });
  else begunDaily.set({ day, table });
}
