import { useState } from "preact/hooks";
import { ActionButton } from "../../kit/ActionButton";
import { useDates } from "../../kit/i18n/dates";
import { useShellWords } from "../../kit/i18n/shell";
import { daysBefore } from "../../play/progress/days";
import { useSoloWords } from "../i18n/solo";
import { begunOn, playDeal } from "./dealing";
import { dailyOf, pars } from "./progress";
import css from "./solo.module.css";
import { usePlayBots } from "./starting";

const WEEK = 7;

function PastDay({ day }: { day: string }) {
  const words = useSoloWords();
  const { play } = useShellWords();
  const playBots = usePlayBots();
  const format = useDates({
    weekday: "short",
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
  const [date, done, par] = [format.format(new Date(day)), dailyOf(day), pars.value[day]];
  return (
    <li>
      <time dateTime={day}>{date}</time>
      <span>
        {done && <b data-beaten={par !== undefined && done.points > par}>{words.points(done.points)}</b>}
        {par !== undefined && <span class="shell-hint">{words.par(par)}</span>}
      </span>
      <ActionButton class={done ? "quiet" : ""} action={() => playDeal(playBots, day)}>
        {done ? words.replay : begunOn(day) ? words.goOn : play}
        <span class="visually-hidden">{date}</span>
      </ActionButton>
    </li>
  );
}

export function PastDays({ today }: { today: string }) {
  const words = useSoloWords();
  const [count, setCount] = useState(WEEK);
  const days = Array.from({ length: count }, (_, ago) => daysBefore(today, ago + 1));
  return (
    <section class={`panel shell-stack ${css.head}`}>
      <h2>{words.pastDays}</h2>
      <p class="shell-hint">{words.howPast}</p>
      <ol class={css.days}>
        {days.map((day) => (
          <PastDay key={day} day={day} />
        ))}
      </ol>
      <button type="button" class="button" onClick={() => setCount(count + WEEK)}>
        {words.earlier}
      </button>
    </section>
  );
}
