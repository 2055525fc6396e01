import { useEffect, useState } from "preact/hooks";
import type { PackView } from "../../generated/huns";
import type { CardVerdict, StudyState } from "../../generated/lab";
import { ActionButton } from "../../kit/ActionButton";
import { useLanguage } from "../../kit/i18n";
import { FormProblem } from "../../kit/Problem";
import { problemOf, type Refusal } from "../../kit/refusal";
import { call, linkTo } from "../../link/call";
import { can } from "../../link/way";
import { useEditorWords } from "../i18n/editor";
import { PlayersChoice } from "../packs/choices";
import css from "./editor.module.css";

const POLL_MS = 1000;
/** The points that a verdict's scale shows beyond the wider side of its band. */
const MARGIN = 2;

export interface Study {
  pack: PackView;
  players: number;
}

const STUDY = "huns/packs/{id}/studies/{players}";
const named = ({ pack, players }: Study) => ({ id: pack.id ?? "", players });

export const askAfter = (study: Study) => call(`GET ${STUDY}`, named(study));
export const cancelStudy = (study: Study) => call(`POST ${STUDY}/cancel`, named(study));

function Verdict({ found, name }: { found: CardVerdict; name: string }) {
  const { verdict, sure, why, trials, value, low, high, least, most } = found;
  const words = useEditorWords().balance;
  const language = useLanguage();
  const reach = MARGIN + Math.max(-least, most);
  const at = (points: number) => `${50 + (50 * Math.max(-reach, Math.min(reach, points))) / reach}%`;
  return (
    <li data-verdict={sure ? verdict : "guess"}>
      <p>
        <bdi class="user-text">{name}</bdi> <strong>{(sure ? words.verdicts : words.guesses)[verdict]}</strong>
      </p>
      <p class={css.why}>{why[language]}</p>
      {["below", "within", "above"].includes(found.reason) && (
        <div class={css.scale} aria-hidden="true">
          <b style={{ left: at(least), right: at(-most) }} />
          <span style={{ left: at(low), right: at(-high) }} />
          <i style={{ left: at(value) }} />
        </div>
      )}
      <p class="shell-hint">{words.trials(trials)}</p>
    </li>
  );
}

/** Starts the study, or finds it under way, and follows it. It goes on once this is closed. */
export function Balance({ study, onPlayers }: { study: Study; onPlayers(players: number): void }) {
  const words = useEditorWords().balance;
  const language = useLanguage();
  const [{ state, problem }, setAnswer] = useState<{ state?: StudyState; problem?: Refusal }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let isWanted = true;
    async function ask(start: boolean) {
      const answer = await (start ? call(`POST ${STUDY}`, named(study)) : askAfter(study)).then(
        (found) => ({ state: found, problem: undefined }),
        (thrown) => ({ state: undefined, problem: problemOf(thrown) }),
      );
      if (!isWanted) return;
      setAnswer(answer);
      const stage = answer.state?.stage ?? "";
      if (["unasked", "cards", "report"].includes(stage)) timer = setTimeout(() => ask(stage === "unasked"), POLL_MS);
    }
    setAnswer({});
    ask(true);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [study.pack.id, study.players, attempt]);

  const nameOf = (id: string) => study.pack.games.at(-1)?.cards.find((face) => face.id === id)?.names[language] ?? id;
  const stage = state?.stage ?? "cards";
  const isRunning = !problem && ["unasked", "cards", "report"].includes(stage);
  return (
    <div class={`shell-stack ${css.balance}`}>
      <PlayersChoice value={study.players} onChange={onPlayers} />
      {can.playOffline && <p class="shell-hint">{words.slower}</p>}
      <ul>
        {state?.cards.map((found) => (
          <Verdict key={found.card} found={found} name={nameOf(found.card)} />
        ))}
      </ul>
      {state && stage !== "cards" && state.cards.length + state.untried.length === 0 && <p>{words.nothingNew}</p>}
      {state && state.untried.length > 0 && (
        <p class="shell-hint user-text">
          {(can.playOffline ? words.untriedHere : words.untried)(state.untried.map(nameOf))}
        </p>
      )}
      {state?.cut_short && <p>{words.cutShort}</p>}
      <FormProblem problem={problem} />
      {!problem && <p role="status">{words.stages[stage]}</p>}
      {isRunning && <progress aria-label={words.stages[stage]} value={state?.progress ?? 0} />}
      {stage === "done" ? (
        <a
          class="button primary"
          {...linkTo(
            `GET ${STUDY}/report`,
            { ...named(study), language },
            can.playOffline ? "huns-report.html" : undefined,
          )}
          target="_blank"
          rel="noopener"
        >
          {can.playOffline ? words.saveReport : words.report}
        </a>
      ) : isRunning ? (
        <ActionButton action={() => cancelStudy(study)}>{words.stop}</ActionButton>
      ) : (
        <button type="button" class="button" onClick={() => setAttempt(attempt + 1)}>
          {words.again}
        </button>
      )}
      <p class="shell-hint">{words.method}</p>
    </div>
  );
}
