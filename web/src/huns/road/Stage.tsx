import type { Material, RoadStage } from "../../generated/huns";
import { ActionButton } from "../../kit/ActionButton";
import { useLanguage } from "../../kit/i18n";
import { navigate } from "../../kit/router";
import { call } from "../../link/call";
import { useLevelName } from "../../play/setup/levels";
import { Card } from "../card/Card";
import { styleOf } from "../cast/rivals";
import { Speech } from "../cast/Speech";
import { useCastWords } from "../cast/words";
import { shortId } from "../solo/progress";
import { usePlayBots } from "../solo/starting";
import { begunStage, journey, keptCard, type Run, STAGES } from "./journey";
import css from "./road.module.css";
import { facesOf, Twist } from "./Twist";
import { useRoadWords } from "./words";

interface Props {
  run: Run;
  stage: RoadStage;
  /** The cards of which one may be kept. */
  spoils: string[];
  material: Material;
}

/** The table that was opened for this stage, until its game is counted. */
function tableUnderWay({ seed, stage }: Run): string | undefined {
  const { at, table } = begunStage.value;
  const isCounted = journey.value.games.some(({ id }) => id === shortId({ id: table }));
  return at === `${seed} ${stage}` && !isCounted ? table : undefined;
}

/** One who has beaten the traveller comes with advice on how to answer them. */
function Rival({ bot, hasWon }: { bot: string; hasWon: boolean }) {
  const cast = useCastWords();
  const nameOf = useLevelName([]);
  const who = styleOf(bot);
  return who ? (
    <Speech who={who} says="greets">
      <p class="shell-hint">
        {nameOf(bot)}. {cast[who].habit} {hasWon && cast[who].answer}
      </p>
    </Speech>
  ) : null;
}

/** The next stage: its story, its twist, its new cards, the card to keep, and the way in. */
export function Stage({ run, stage, spoils, material }: Props) {
  const words = useRoadWords();
  const language = useLanguage();
  const playBots = usePlayBots();
  const place = words.places[run.stage];
  const isUnderWay = tableUnderWay(run) !== undefined;
  const offered = facesOf(material, spoils);
  const kept = offered.find(({ id }) => id === keptCard.value) ?? offered[0];

  async function play(help: number) {
    const begun = tableUnderWay(run);
    const [table] = begun ? await call("POST summaries", { ids: [begun] }) : [];
    if (table && (table.status !== "over" || table.result)) return navigate(`t/${table.id}`);
    const road = { seed: run.seed, stage: run.stage, card: kept?.id ?? null, help };
    begunStage.set({ at: `${run.seed} ${run.stage}`, table: await playBots(stage.rivals, { road }) });
  }

  return (
    <>
      <section class={`panel ${css.part}`}>
        <p class={css.over}>{words.stage(run.stage + 1, STAGES)}</p>
        <h2>{place?.name}</h2>
        <p class={css.story}>{place?.story}</p>
        {stage.rivals.map((bot) => (
          <Rival key={bot} bot={bot} hasWon={run.help > 0} />
        ))}
        <Twist stage={stage} material={material} />
        {run.help > 0 && !isUnderWay && <p>{words.afterLoss}</p>}
      </section>
      {kept && !isUnderWay && (
        <fieldset class={`panel ${css.part}`}>
          <legend>
            <h3>{words.keep}</h3>
          </legend>
          <p class="shell-hint">{words.keepHint}</p>
          <div class={css.cards}>
            {offered.map((face) => (
              <label key={face.id} class={css.spoil}>
                <input type="radio" name="kept" checked={face === kept} onChange={() => keptCard.set(face.id)} />
                <Card face={face} size="full" />
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <section class={`panel ${css.part}`}>
        <h3>{run.stage ? words.newCards : words.firstCards}</h3>
        <div class={css.cards}>
          {facesOf(material, stage.new_cards).map((face) => (
            <Card key={face.id} face={face} size="full" />
          ))}
        </div>
      </section>
      <div class={css.go} data-seen={isUnderWay || run.help > 0}>
        {run.help > 0 && !isUnderWay ? (
          <>
            <ActionButton class="primary" action={() => play(run.help)}>
              {words.withHelp(run.help)}
            </ActionButton>
            <ActionButton action={() => play(0)}>{words.withoutHelp}</ActionButton>
          </>
        ) : (
          <ActionButton class="primary big" action={() => play(0)}>
            {isUnderWay ? words.resume : words.play(kept?.names[language])}
          </ActionButton>
        )}
      </div>
    </>
  );
}
