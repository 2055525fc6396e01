import { useState } from "preact/hooks";
import type { Outcome, Score } from "../../generated/huns";
import { useScoreWords } from "../i18n/score";
import type { PublicEvent } from "../story/story";
import { useWording } from "../wording";
import { Breakdown, type Column } from "./Breakdown";
import { Chart } from "./Chart";
import { scoresByRound } from "./rounds";
import { Switch } from "./Switch";
import css from "./score.module.css";

/** Winners first, and those who resigned last. */
export function ranked(scores: Score[], outcome: Outcome | undefined, story: PublicEvent[]): Column[] {
  const resigned = story.flatMap((event) => (event.type === "resign" ? event.seat : []));
  return scores
    .map((score, seat) => ({
      seat,
      score,
      winner: outcome?.winners.includes(seat) ?? false,
      resigned: resigned.includes(seat),
    }))
    .sort(
      (one, other) =>
        Number(other.winner) - Number(one.winner) ||
        Number(one.resigned) - Number(other.resigned) ||
        other.score.total - one.score.total,
    );
}

interface Props {
  scores: Score[];
  /** Undefined for a record that stops before the end. */
  outcome: Outcome | undefined;
  story: PublicEvent[];
}

/** A game's scores, line by line or round by round. */
export function Summary({ scores, outcome, story }: Props) {
  const wording = useWording();
  const { words } = wording;
  const { show, breakdown, chart } = useScoreWords();
  const [charted, setCharted] = useState(false);
  const rounds = scoresByRound(story);
  return (
    <>
      <p class={css.leadIn}>
        {outcome ? `${words.labelled(words.gameOver, wording.ending(outcome.ending))}.` : words.ifEndedNow}
      </p>
      <div class={css.summaryTools} data-part="summary-tools">
        {rounds.length > 0 && (
          <Switch
            label={show}
            options={[
              [false, breakdown],
              [true, chart],
            ]}
            value={charted}
            onChange={setCharted}
          />
        )}
      </div>
      {charted ? <Chart rounds={rounds} /> : <Breakdown columns={ranked(scores, outcome, story)} />}
    </>
  );
}
