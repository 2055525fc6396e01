import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { call } from "../../link/call";
import { Waiting } from "../../play/Notices";
import { beginRun, type Run, runs, STAGES, takeUp } from "./journey";
import { RoadMap } from "./RoadMap";
import css from "./road.module.css";
import { Stage } from "./Stage";
import { useRoadWords } from "./words";

function NextStage({ run }: { run: Run }) {
  const { seed } = run;
  const { value, problem } = useLoaded(String(seed), () =>
    Promise.all([call("GET huns/road", { seed }), call("GET huns/cards", { players: 2 })]),
  );
  const stage = value?.[0][run.stage];
  if (!value || !stage) return problem ? <FormProblem problem={problem} /> : <Waiting />;
  const [stages, material] = value;
  const known = stages.slice(0, run.stage).flatMap((each) => each.new_cards);
  const held = run.spoils.filter((id) => known.includes(id));
  // A win with an empty camp still earns a card: one of the last stage's equipment, raid and mercenary.
  const spoils = held.length > 0 ? held : (stages[run.stage - 1]?.new_cards.slice(0, 3) ?? []);
  return <Stage {...{ run, stage, spoils, material }} />;
}

/** Before the first run, and at the end of each. */
function Threshold({ run }: { run: Run | undefined }) {
  const words = useRoadWords();
  return (
    <section class={`panel ${css.part}`}>
      {run && <h2>{words.ending.title}</h2>}
      <p class={css.story}>{run ? words.ending.story : words.story}</p>
      <p>{run ? words.ending.games(run.played, STAGES) : words.pitch}</p>
      <button type="button" class="button primary big" onClick={beginRun}>
        {run ? words.again : words.begin}
      </button>
    </section>
  );
}

export function RoadPage() {
  const words = useRoadWords();
  const [run, ...others] = runs();
  const isOnTheWay = run && run.stage < STAGES;
  const ended = others.filter(({ stage }) => stage === STAGES);
  const left = others.filter(({ stage }) => stage > 0 && stage < STAGES);
  return (
    <div class={css.road}>
      <header class={css.land}>
        <h1>{words.title}</h1>
        <RoadMap reached={run?.stage ?? 0} />
      </header>
      <div class={css.tale}>{isOnTheWay ? <NextStage run={run} /> : <Threshold run={run} />}</div>
      <div class={css.rest}>
        {ended.length > 0 && <p>{words.ended(ended.length, Math.min(...ended.map(({ played }) => played)))}</p>}
        {left.map(({ seed, stage }) => (
          <button key={seed} type="button" class="button" onClick={() => takeUp(seed)}>
            {words.takeUp(stage + 1)}
          </button>
        ))}
        {isOnTheWay && run.played > 0 && (
          <button type="button" class="button" onClick={beginRun}>
            {words.anotherRoad}
          </button>
        )}
      </div>
    </div>
  );
}
