import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Recording } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { useLoaded } from "../../kit/loading";
import type { Someone } from "../../play/names";
import { WithFaces } from "../../play/Person";

import { ChanceCurve, Chances } from "../analysis/Chances";
import { type Coached, useReplayCoach } from "../analysis/inReplay";
import { Moves } from "../analysis/Moves";
import { Puzzles } from "../analysis/Puzzles";
import { type Branch, Variation } from "../analysis/Variation";
import { Icon } from "../art/Icon";
import { Board } from "../board/Board";
import { curveOf, upTo } from "../coach/analysing";
import { useAnalysisWords } from "../i18n/analysis";
import { useReplayWords } from "../i18n/replay";
import { useWide } from "../media";
import { Summary } from "../score/Summary";
import scoreCss from "../score/score.module.css";
import { verdict } from "../score/verdict";
import { Log } from "../story/Log";
import { type Line, linesOf } from "../story/lines";
import { useNewWording, type Wording, WordingContext } from "../wording";
import { Controls } from "./Controls";
import { Drawn } from "./Drawn";
import css from "./replay.module.css";
import { type Frame, Timeline } from "./timeline";

interface Props {
  recording: Recording;
  people: Someone[];
  /** From 1, as in the record. One that does not exist shows the nearest. */
  step: number;
  onStep(step: number): void;
  /** Buttons for the record as a whole, shown with its scores. */
  actions: ComponentChildren;
  coached: Coached;
}

/** What the step adds to the log. A step that only ends a turn says who is next. */
function sentenceOf({ before, board }: Frame, lines: Line[], wording: Wording): string {
  const earlier = linesOf(before, wording);
  // A line that began earlier changes when one more cube joins the same wagon.
  const isNew = ({ at, text }: Line) =>
    at >= before.length || earlier.some((old) => old.at === at && old.text !== text);
  const told = lines.filter((line) => line.kind !== "round" && line.kind !== "cue" && isNew(line));
  return told.map(({ text }) => text).join(" ") || wording.words.turnOf(wording.player(board.active));
}

/** A game shown from its stored events, one step at a time. */
export function Replay({ recording, people, step: wanted, onStep, actions, coached }: Props) {
  const wording = useNewWording(recording.material, people);
  const words = useReplayWords();
  const timeline = useMemo(() => new Timeline(recording.steps), [recording]);
  const last = useMemo(() => timeline.frame(timeline.length), [timeline]);
  const [scoring, setScoring] = useState(false);
  const step = timeline.clamp(wanted);
  const frame = timeline.frame(step);
  const { line } = recording;
  const curve = useLoaded("curve", (unwanted) => curveOf(line, unwanted)).value;
  const coach = useReplayCoach(coached, { line, curve, step, onStep });
  const analysis = useAnalysisWords();
  const wide = useWide();
  const [valuing, setValuing] = useState(false);
  const [branch, setBranch] = useState<Branch>();
  const { board, lit, drawn, kept } = frame;
  const actor = coach.seat ?? frame.actor;
  const lines = linesOf(frame.story, wording);
  const { outcome } = timeline;
  const title = outcome ? verdict(wording, outcome) : words.unfinished;
  const aside = branch ? (
    <Variation {...{ recording, branch }} onClose={() => setBranch(undefined)} />
  ) : (
    coach.puzzles.length > 0 && (
      <Puzzles recording={recording} mistakes={coach.puzzles} onClose={() => coached.setPuzzles(undefined)} />
    )
  );
  if (aside) return <WordingContext.Provider value={wording}>{aside}</WordingContext.Provider>;

  function tryMove(move: string, seat: number) {
    setValuing(wide);
    setBranch({ step, seat, move });
  }
  const played = Object(line.actions[step]?.moves)[0];
  const moves = valuing && !board.over && <Moves line={upTo(line, step)} played={played} onTry={tryMove} />;
  const log = (
    <>
      {wide && moves}
      <Log lines={lines} />
      <p class={css.keys}>{words.keys}</p>
    </>
  );
  return (
    <WordingContext.Provider value={wording}>
      <div class={css.replay} data-part="table" data-step={step}>
        <h1 class="visually-hidden">{words.replayOf(wording.players(board.seats.map((_, seat) => seat)))}</h1>
        <Board
          {...{ board, actor, lit, log }}
          lastRound={curve?.last_rounds[step - 1]}
          home={coach.seat ?? Math.max(0, recording.bots.indexOf(null))}
        >
          <div class={css.told}>
            <div>
              <p role="status">
                {coach.remark ?? <WithFaces people={people}>{sentenceOf(frame, lines, wording)}</WithFaces>}{" "}
                {step === timeline.length && <b>{title}</b>}
              </p>
              {drawn.length > 0 && <Drawn drawn={drawn} kept={kept} />}
            </div>
            <button
              type="button"
              class="button quiet icon"
              aria-expanded={Boolean(moves)}
              disabled={board.over}
              onClick={() => setValuing(!valuing)}
            >
              <Icon name="look" />
              <small>{analysis.moves}</small>
            </button>
            {coach.button}
            <button type="button" class="button quiet icon" aria-haspopup="dialog" onClick={() => setScoring(true)}>
              <Icon name="most" />
              <small>{words.scores}</small>
            </button>
          </div>
          <Chances curve={curve} step={step} />
          <Controls {...{ timeline, step, onStep }} place={wording.words.round(board.round)}>
            {curve && <ChanceCurve curve={curve} steps={timeline.length} />}
          </Controls>
        </Board>
        {coach.dialog}
        {!wide && moves && (
          <Dialog title={analysis.everyMove} class="shell-narrow" onClose={() => setValuing(false)}>
            {moves}
          </Dialog>
        )}
        {scoring && (
          <Dialog
            class={scoreCss.result}
            title={<WithFaces people={people}>{title}</WithFaces>}
            onClose={() => setScoring(false)}
          >
            <Summary scores={last.board.seats.map(({ score }) => score)} outcome={outcome} story={last.story} />
            <div class={css.actions}>{actions}</div>
          </Dialog>
        )}
      </div>
    </WordingContext.Provider>
  );
}
