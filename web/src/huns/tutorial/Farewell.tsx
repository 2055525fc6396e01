import { api } from "../../shell/api";
import { FormProblem } from "../../shell/Notices";
import { navigate } from "../../shell/router";
import { openTable } from "../../shell/setup/plan";
import { useSubmit } from "../../shell/submit";
import { useTutorialWords } from "./words";

/** Under the final scores: how they were counted, and the way to a first real game. */
export function Farewell({ name, restart }: { name: string; restart(): void }) {
  const words = useTutorialWords();
  const { submit, busy, problem } = useSubmit(async () => {
    const levels = (await api.server()).games.find((game) => game.name === "huns")?.bots;
    const gentlest = levels?.find((level) => level !== "random") ?? "normal";
    navigate(`t/${await openTable("huns", ["open", `bot:${gentlest}`], [name], {})}`);
  });
  return (
    <form class="h-farewell" onSubmit={submit}>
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
