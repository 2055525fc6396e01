import { useDates } from "../../kit/i18n/dates";
import { useProgressWords } from "../../play/i18n/progress";
import { streaks, useToday } from "../../play/progress/days";
import { Transfer } from "../../play/progress/Transfer";
import { Week } from "../../play/progress/Week";
import { dueMistakes, ownMistakes, type Waiting } from "../coach/mistakes";
import { dailyPuzzle, GRADES, gradeOf, IN_A_GRADE, nextOf, numbersOf, puzzleProgress } from "./progress";
import css from "./puzzles.module.css";
import { usePuzzleWords } from "./words";

export function Menu({ onOpen }: { onOpen(puzzle: number | Waiting | undefined): void }) {
  const words = usePuzzleWords();
  const { streak } = useProgressWords();
  const date = useDates({ day: "numeric", month: "long", timeZone: "UTC" });
  const day = useToday();
  const { solved, days } = puzzleProgress.value;
  const [daily, isDone] = [dailyPuzzle(day), days.includes(day)];
  const [due, soonest] = [dueMistakes(day), ownMistakes.value.waiting[0]];
  return (
    <div class={`${css.menu} shell-stack`}>
      <header>
        <h1>{words.title}</h1>
        <p>{words.pitch}</p>
      </header>
      <section class={`panel shell-stack ${css.daily}`}>
        <h2>{words.daily}</h2>
        <p class="shell-hint">
          {date.format(new Date(day))} · {words.grades[gradeOf(daily) - 1]} · {streak(streaks(days, day).current)}
        </p>
        <Week day={day} days={days} />
        {isDone && <p>{words.solvedToday}</p>}
        <button type="button" class={isDone ? "button" : "button primary big"} onClick={() => onOpen(daily)}>
          {isDone ? words.again : words.solve}
        </button>
      </section>
      <section class="panel shell-stack">
        <h2>{words.practice}</h2>
        {GRADES.map((grade) => {
          const count = solved.filter((number) => gradeOf(number) === grade).length;
          const name = words.grades[grade - 1];
          return (
            <div key={grade} class={css.grade}>
              <p>
                <b>{name}</b> <span class="shell-hint">{words.solvedOf(count, IN_A_GRADE)}</span>
              </p>
              <span class={css.bar} style={{ "--done": `${(100 * count) / IN_A_GRADE}%` }} />
              <button
                type="button"
                class="button"
                aria-label={`${words.play} · ${name}`}
                onClick={() => onOpen(nextOf(grade) ?? numbersOf(grade)[0])}
              >
                {words.play}
              </button>
            </div>
          );
        })}
      </section>
      <section class="panel shell-stack">
        <h2>{words.mistakes}</h2>
        {due.length > 0 ? (
          <>
            <p>{words.due(due.length)}</p>
            <button type="button" class="button primary" onClick={() => onOpen(due[0])}>
              {words.putRight}
            </button>
          </>
        ) : (
          <p class="shell-hint">{soonest ? words.nextDue(date.format(new Date(soonest.due))) : words.noMistakes}</p>
        )}
      </section>
      <Transfer />
    </div>
  );
}
