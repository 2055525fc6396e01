import { ActionButton } from "../../kit/ActionButton";
import { Face } from "../../kit/face/Face";
import { useDates } from "../../kit/i18n/dates";
import { useProgressWords } from "../../play/i18n/progress";
import { streaks, today, useToday } from "../../play/progress/days";
import { Transfer } from "../../play/progress/Transfer";
import { Week } from "../../play/progress/Week";
import { rival, styleOf } from "../cast/rivals";
import { useSoloWords } from "../i18n/solo";
import { DAILY_RIVALS } from "./counting";
import { DailyLine } from "./DailyLine";
import { begunOn, playDeal } from "./dealing";
import { PastDays } from "./PastDays";
import { usePar } from "./par";
import { dailyOf, daysOnTime, progress } from "./progress";
import css from "./solo.module.css";
import { usePlayBots } from "./starting";

const [LEFT, RIGHT] = DAILY_RIVALS.flatMap((bot) => styleOf(bot) ?? []).map((style) => (
  <span key={style}>
    <Face face={rival(style)} />
    {rival(style).character}
  </span>
));

export function DailyPage() {
  const words = useSoloWords();
  const { streak, longestStreak } = useProgressWords();
  const date = useDates({ dateStyle: "full", timeZone: "UTC" });
  const { dailies } = progress.value;
  const playBots = usePlayBots();
  const day = useToday();
  const par = usePar(day);
  const days = daysOnTime();
  const done = dailyOf(day);
  const { current, longest } = streaks(days, day);

  return (
    <div class={`${css.solo} shell-stack`}>
      <section class={`panel shell-stack ${css.head}`}>
        <h1>{words.daily}</h1>
        <p class="shell-hint">{date.format(new Date(day))}</p>
        <div class={css.bill}>
          {LEFT}
          <p data-part="par">
            {words.toBeat} <strong>{par ?? "…"}</strong>
          </p>
          {RIGHT}
        </div>
        <p>{done ? <strong>{words.points(done.points)}</strong> : words.dailyPitch}</p>
        {done && (
          <p>
            {par !== undefined && words.againstPar(done.points - par)} {words.placed(done.place)} {words.comeBack}
          </p>
        )}
        {done && <DailyLine daily={done} />}
        <ActionButton class={done ? "" : "primary big"} action={() => playDeal(playBots, today())}>
          {done ? words.again : begunOn(day) ? words.resume : words.playDaily}
        </ActionButton>
        <p class="shell-hint">{words.howPar}</p>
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
      <PastDays today={day} />
      <Transfer />
    </div>
  );
}
