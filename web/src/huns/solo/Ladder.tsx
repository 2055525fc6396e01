import { ActionButton } from "../../kit/ActionButton";
import { Face } from "../../kit/face/Face";
import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { Transfer } from "../../play/progress/Transfer";
import { useLevelName } from "../../play/setup/levels";
import { rival } from "../cast/rivals";
import { Speech } from "../cast/Speech";
import { useCastWords } from "../cast/words";
import { useSoloWords } from "../i18n/solo";
import { botAt, styleAt } from "./casting";
import { useLightLevels } from "./light";
import { progress } from "./progress";
import { fairOpponent, LEVELS, type Level, ratingAfter, ratingOfLevel } from "./rating";
import css from "./solo.module.css";
import { usePlayBots } from "./starting";

function Rung({ level, light, isNext }: { level: Level; light: string[]; isNext: boolean }) {
  const words = useSoloWords();
  const { play } = useShellWords();
  const { title, habit, answer } = useCastWords()[styleAt(level)];
  const playBots = usePlayBots();
  const levelName = useLevelName(light)(level);
  const face = rival(styleAt(level));
  const met = progress.value.games.flatMap(({ against }) => against).filter(([each]) => each === level);
  const wins = met.filter(([, result]) => result === 1).length;
  return (
    <li aria-current={isNext}>
      <span class={css.portrait}>
        <Face face={face} />
        {wins > 0 && <Icon name="tick" />}
      </span>
      <div>
        <strong>
          {face.character} {title}
        </strong>
        <p class="shell-hint">
          <b>{ratingOfLevel(level, light.length > 0)}</b> · <span data-part="level">{levelName}</span>
        </p>
        <p class="shell-hint">{met.length > 0 ? words.record(wins, met.length) : words.styles[level]}</p>
      </div>
      <ActionButton action={() => playBots([botAt(level)])}>
        {play}
        <span class="visually-hidden">{face.character}</span>
      </ActionButton>
      <p class={css.habit}>
        {habit} <span class="shell-hint">{answer}</span>
      </p>
    </li>
  );
}

export function Ladder() {
  const words = useSoloWords();
  const { lightBots } = useShellWords();
  const cast = useCastWords();
  const playBots = usePlayBots();
  const light = useLightLevels();
  const { games } = progress.value;
  const rating = ratingAfter(games);
  const next = fairOpponent(rating, light.length > 0);
  const style = styleAt(next);
  return (
    <div class={`${css.solo} shell-stack`}>
      <section class={`panel shell-stack ${css.head}`}>
        <h1>{words.ladder}</h1>
        <p>
          {words.yourRating} <strong>{games.length > 0 ? rating : "?"}</strong>
        </p>
        <Speech who={style} says="greets">
          <p class="shell-hint">
            {words.tip} {cast[style].answer}
          </p>
        </Speech>
        <ActionButton class="primary big" action={() => playBots([botAt(next)])}>
          {words.playNext(rival(style).character)}
        </ActionButton>
        <p class="shell-hint">
          {words.howRated} {light.length > 0 && lightBots}
        </p>
      </section>
      <ol class={`panel ${css.ladder}`}>
        {[...LEVELS].reverse().map((level) => (
          <Rung key={level} {...{ level, light }} isNext={level === next} />
        ))}
      </ol>
      <Transfer />
    </div>
  );
}
