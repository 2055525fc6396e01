import { ActionButton } from "../../kit/ActionButton";
import { useLanguage } from "../../kit/i18n";
import { navigate } from "../../kit/router";
import { call } from "../../link/call";
import { useProgressWords } from "../../play/i18n/progress";
import { streaks, today, useToday } from "../../play/progress/days";
import { Transfer } from "../../play/progress/Transfer";
import { Week } from "../../play/progress/Week";
import { useSoloWords } from "../i18n/solo";
import { DAILY_RIVALS } from "./counting";
import { DailyLine } from "./DailyLine";
import { begunDaily, dailyOf, progress } from "./progress";
import css from "./solo.module.css";
import { type PlayBots, usePlayBots } from "./starting";

/** Goes on with today's deal, or starts it. */
async function play(playBots: PlayBots): Promise<void> {
  const [day, begun] = [today(), begunDaily.value];
  const [table] = begun.day === day && !dailyOf(day) ? await call("POST summaries", { ids: [begun.table] }) : [];
  if (table) navigate(`t/${table.id}`);
  else begunDaily.set({ day, table: await playBots(DAILY_RIVALS, { daily: day }) });
}

export function DailyPage() {
  const words = useSoloWords();
  const { streak, longestStreak } = useProgressWords();
  const date = new Intl.DateTimeFormat(useLanguage(), { dateStyle: "full", timeZone: "UTC" });
  const { dailies } = progress.value;
  const playBots = usePlayBots();
  const day = useToday();
  const days = dailies.map((each) => each.day);
  const done = dailyOf(day);
  const { current, longest } = streaks(days, day);
  const isBegun = begunDaily.value.day === day && !done;

  return (
    <div class={`${css.solo} shell-stack`}>
      <section class={`panel shell-stack ${css.head}`}>
        <h1>{words.daily}</h1>
        <p class="shell-hint">{date.format(new Date(day))}</p>
        <p>{done ? <strong>{words.points(done.points)}</strong> : words.dailyPitch}</p>
        {done && (
          <p>
            {words.placed(done.place)} {words.comeBack}
          </p>
        )}
        {done && <DailyLine daily={done} />}
        <ActionButton class={done ? "" : "primary big"} action={() => play(playBots)}>
          {done ? words.again : isBegun ? words.resume : words.playDaily}
        </ActionButton>
      </section>
      <section class={`panel shell-stack ${css.head}`}>
        <h2>{streak(current)}</h2>
        <Week day={day} days={days} />
        {dailies.length > 0 && (
          <p class="shell-hint">
            {longestStreak(longest)} · {words.best(Math.max(...dailies.map(({ points }) => points)))}
          </p>
        )}
      </section>
      <Transfer />
    </div>
  );
}
