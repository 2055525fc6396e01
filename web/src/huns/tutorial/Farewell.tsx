import { FormProblem } from "../../kit/Problem";
import { useSubmit } from "../../kit/submit";
import { useTutorialWords } from "../i18n/tutorial";
import { LEVELS } from "../solo/rating";
import { usePlayBots } from "../solo/starting";
import css from "./tutorial.module.css";

/** Under the final scores: how they were counted, and the way to a first real game. */
export function Farewell({ restart }: { restart(): void }) {
  const words = useTutorialWords();
  const playBots = usePlayBots();
  const { submit, busy, problem } = useSubmit(() => playBots([LEVELS[0]], {}));
  return (
    <form class={css.farewell} onSubmit={submit}>
      <p>{words.scoring}</p>
      <FormProblem problem={problem} />
      <button type="submit" class="button primary" aria-busy={busy}>
        {words.play}
      </button>
      <button type="button" class="button quiet" onClick={restart}>
        {words.restart}
      </button>
    </form>
  );
}
