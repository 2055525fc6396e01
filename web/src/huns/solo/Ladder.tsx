import { ActionButton } from "../../kit/ActionButton";
import { useShellWords } from "../../kit/i18n/shell";
import { Transfer } from "../../play/progress/Transfer";
import { useLevelName } from "../../play/setup/levels";
import { useSoloWords } from "../i18n/solo";
import { useLightLevels } from "./light";
import { progress } from "./progress";
import { fairOpponent, LEVELS, ratingAfter, ratingOfLevel } from "./rating";
import css from "./solo.module.css";
import { usePlayBots } from "./starting";

export function Ladder() {
  const words = useSoloWords();
  const { play, lightBots } = useShellWords();
  const playBots = usePlayBots();
  const light = useLightLevels();
  const isLight = light.length > 0;
  const nameOf = useLevelName(light);
  const { games } = progress.value;
  const rating = ratingAfter(games);
  const next = fairOpponent(rating, isLight);
  const results = games.flatMap(({ against }) => against);
  return (
    <div class={`${css.solo} shell-stack`}>
      <section class={`panel shell-stack ${css.head}`}>
        <h1>{words.ladder}</h1>
        <p>
          {words.yourRating} <strong>{games.length > 0 ? rating : "?"}</strong>
        </p>
        <ActionButton class="primary big" action={() => playBots([next])}>
          {words.playNext(nameOf(next))}
        </ActionButton>
        <p class="shell-hint">
          {words.howRated} {isLight && lightBots}
        </p>
      </section>
      <ol class={`panel ${css.ladder}`}>
        {[...LEVELS].reverse().map((level) => {
          const met = results.filter(([each]) => each === level);
          const wins = met.filter(([, result]) => result === 1).length;
          return (
            <li key={level} aria-current={level === next} data-beaten={wins > 0}>
              <b>{ratingOfLevel(level, isLight)}</b>
              <div>
                <strong>{nameOf(level)}</strong>
                <p class="shell-hint">{met.length > 0 ? words.record(wins, met.length) : words.styles[level]}</p>
              </div>
              <ActionButton action={() => playBots([level])}>
                {play}
                <span class="visually-hidden">{nameOf(level)}</span>
              </ActionButton>
            </li>
          );
        })}
      </ol>
      <Transfer />
    </div>
  );
}
