import { useState } from "preact/hooks";
import type { Puzzle } from "../../generated/topthat";
import { useDates } from "../../kit/i18n/dates";
import { playSound } from "../../kit/sound";
import { today } from "../../play/progress/days";
import { Transfer } from "../../play/progress/Transfer";
import { Glyph } from "../art/Glyph";
import { useSoloWords } from "../i18n/solo";
import { useTopThatWords } from "../i18n/table";
import { Mute } from "../Mute";
import { readCard } from "../pieces";
import { LEVELS, type Level, type Run, runKey } from "./earned";
import { WithPuzzles } from "./Fetched";
import { useFirstFocus } from "./focus";
import css from "./menus.module.css";
import playCss from "./play.module.css";
import { Players } from "./players/Players";
import { isShared } from "./players/roster";
import { addProgress, progress } from "./progress";
import { PENALTY_MS, Race } from "./Race";

/** Every run of a level has cards of the same difficulties, so that its times can be compared. */
const DIFFICULTIES: Record<Level, number[]> = { easy: [1, 1, 1, 1, 2], medium: [2, 2, 3, 3, 3], hard: [3, 4, 4, 5, 5] };

const BESTS_SHOWN = 5;

function deal(puzzles: Puzzle[], level: Level): string[] {
  const dealt: string[] = [];
  for (const wanted of DIFFICULTIES[level]) {
    const pool = puzzles
      .filter(({ card, difficulty }) => difficulty === wanted && readCard(card).length > 2 && !dealt.includes(card))
      .map(({ card }) => card);
    dealt.push(...pool.splice(Math.floor(Math.random() * pool.length), 1));
  }
  return dealt;
}

function Levels({ last, onStart }: { last?: Run; onStart(level: Level): void }) {
  const words = useSoloWords();
  const { seconds } = useTopThatWords();
  const { runs } = progress.value;
  const date = useDates({ dateStyle: "medium", timeZone: "UTC" });
  const bests = (level: Level) => runs.filter((run) => run.level === level).slice(0, BESTS_SHOWN);
  const isLast = (run?: Run) => !!run && !!last && runKey(run) === runKey(last);
  return (
    <div class={css.menu}>
      <div class={playCss.head}>
        <h1 ref={useFirstFocus<HTMLHeadingElement>()} tabIndex={-1}>
          {last ? words.yourTime(seconds(last.ms)) : words.run}
        </h1>
        <Mute />
      </div>
      {isShared() && <Players />}
      {last && isLast(bests(last.level)[0]) && (
        <p class={css.best} role="alert">
          <Glyph name="crown" />
          {words.newBest}
        </p>
      )}
      <p>{words.runRules(DIFFICULTIES.easy.length, PENALTY_MS / 1000)}</p>
      {LEVELS.map((level, rank) => (
        <div key={level} class={`panel ${css.level}`}>
          <button type="button" class="button primary big" onClick={() => onStart(level)}>
            <Glyph name="start" />
            {words.levels[level]}
            <span aria-hidden="true">{"●".repeat(rank + 1)}</span>
          </button>
          {bests(level).length === 0 ? (
            <p>{words.noBest}</p>
          ) : (
            <ol aria-label={words.bests(words.levels[level])}>
              {bests(level).map((run) => (
                <li key={runKey(run)} aria-current={isLast(run)}>
                  <b>{seconds(run.ms)}</b> · {date.format(new Date(run.day))}
                </li>
              ))}
            </ol>
          )}
        </div>
      ))}
      <Transfer />
    </div>
  );
}

function Runs({ puzzles }: { puzzles: Puzzle[] }) {
  const [{ running, last }, setState] = useState<{ running?: { level: Level; cards: string[] }; last?: Run }>({});
  if (!running)
    return <Levels last={last} onStart={(level) => setState({ running: { level, cards: deal(puzzles, level) } })} />;
  return (
    <Race
      cards={running.cards}
      onStop={() => setState({})}
      onFinish={(ms) => {
        const run = { level: running.level, ms, day: today() };
        addProgress({ runs: [run] });
        playSound("win");
        setState({ last: run });
      }}
    />
  );
}

export function RunPage() {
  return <WithPuzzles>{({ chapters }) => <Runs puzzles={chapters.flatMap(({ puzzles }) => puzzles)} />}</WithPuzzles>;
}
