import "./solo.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { ActionButton } from "../../shell/ActionButton";
import { api } from "../../shell/api";
import { useLanguage } from "../../shell/i18n";
import { streaks, today } from "../../shell/progress/days";
import { Transfer } from "../../shell/progress/Transfer";
import { Week } from "../../shell/progress/Week";
import { useProgressWords } from "../../shell/progress/words";
import { navigate } from "../../shell/router";
import { useSetting } from "../../shell/setting";
import { DAILY_RIVALS, DailyLine } from "./DailyLine";
import { useProgress } from "./progress";
import { playBots } from "./starting";
import { useSoloWords } from "./words";

export function DailyPage() {
  const words = useSoloWords();
  const { streak, longestStreak } = useProgressWords();
  const date = new Intl.DateTimeFormat(useLanguage(), { dateStyle: "full", timeZone: "UTC" });
  const { dailies } = useProgress();
  const [begun, setBegun] = useSetting("huns.daily", { day: "", table: "" });
  const [day, setDay] = useState(today);
  useLayoutEffect(() => {
    const update = () => setDay(today());
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  const days = dailies.map((each) => each.day);
  const done = dailies.find((each) => each.day === day);
  const { current, longest } = streaks(days, day);
  const isBegun = begun.day === day && !done;

  async function play() {
    const [table] = isBegun ? await api.summaries([begun.table]) : [];
    if (table) navigate(`t/${table.id}`);
    else setBegun({ day, table: await playBots(DAILY_RIVALS, { daily: day }) });
  }

  return (
    <div class="h-solo shell-stack">
      <section class="panel shell-stack h-solo-head">
        <h1>{words.daily}</h1>
        <p class="shell-hint">{date.format(new Date(day))}</p>
        <p>{done ? <strong>{words.points(done.points)}</strong> : words.dailyPitch}</p>
        {done && (
          <p>
            {words.placed(done.place)} {words.comeBack}
          </p>
        )}
        {done && <DailyLine daily={done} />}
        <ActionButton class={done ? "" : "primary big"} action={play}>
          {done ? words.again : isBegun ? words.resume : words.playDaily}
        </ActionButton>
      </section>
      <section class="panel shell-stack h-solo-head">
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
