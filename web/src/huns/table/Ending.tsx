import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Outcome } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { WithFaces } from "../../play/Person";
import { Prompt } from "../ask/Prompt";
import { ReviewButton } from "../coach/ReviewButton";
import { useEndingWords } from "../i18n/ending";
import { useScoreWords } from "../i18n/score";
import { replayAddress } from "../replayAddress";
import { Breakdown } from "../score/Breakdown";
import { Chart } from "../score/Chart";
import { useCount } from "../score/count";
import css from "../score/ending.module.css";
import { Podium } from "../score/Podium";
import { scoresByRound } from "../score/rounds";
import { ranked } from "../score/Summary";
import { Switch } from "../score/Switch";
import { verdict } from "../score/verdict";
import { bestTurn, type Turn } from "../story/gains";
import { SETTLE_MS } from "../story/Missed";
import type { PublicEvent } from "../story/story";
import { TurnPictures } from "../story/Trail";
import { useWording } from "../wording";

export interface EndingProps {
  outcome: Outcome;
  story: PublicEvent[];
  /** The id of the table that keeps the record. */
  table?: string;
  /** Those of this device. With none, it may be a television. */
  seats?: number[];
  after: ComponentChildren;
  /** What follows the scores. */
  children?: ComponentChildren;
}

function useFeat(turn: Turn | undefined): string {
  const wording = useWording();
  const { feat } = useEndingWords();
  if (!turn) return "";
  const { round, seat, points, events } = turn;
  const own = events.filter((event) => "seat" in event && event.seat === seat);
  const wagons = own.filter(({ type }) => type === "dispatch").length;
  const card = own.flatMap((event) => (event.type === "keep" || event.type === "raid" ? event.card : [])).at(-1);
  return feat(round, wording.player(seat), wording.words.points(points), wagons, wording.card(card));
}

/** Tells a screen reader the whole result at once: it has no count to watch. */
function Told({ text }: { text: string }) {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p class="visually-hidden" aria-live="polite" data-part="told">
      {isSettled && text}
    </p>
  );
}

/** The final scores, over a board that can still be looked at. */
export function Ending({ outcome, story, table, seats, after, children }: EndingProps) {
  const wording = useWording();
  const { words } = wording;
  const { replay, show, breakdown, chart } = useScoreWords();
  const own = useEndingWords();
  const [open, setOpen] = useState(true);
  const [shown, setShown] = useState("podium");
  const count = useCount(outcome);
  const best = useMemo(() => bestTurn(story, outcome.winners), [story]);
  const feat = useFeat(best);
  const columns = ranked(outcome.scores, outcome, story);
  const rounds = scoresByRound(story);
  const title = count.isDone ? verdict(wording, outcome) : own.counting;
  const reason = `${words.labelled(words.gameOver, wording.ending(outcome.ending))}.`;
  const totals = columns.map(
    ({ seat, score }) => `${words.labelled(wording.player(seat), words.points(score.total))}.`,
  );
  const views: [string, string][] = [
    ["podium", own.podium],
    ["breakdown", breakdown],
    ["chart", chart],
  ];
  function close() {
    count.skip();
    setOpen(false);
  }
  function turnTo(view: string) {
    count.skip();
    setShown(view);
  }
  return (
    <Prompt sentence={title}>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {words.showResult}
      </button>
      {open ? (
        <Dialog
          class={seats?.length === 0 ? `${css.ending} ${css.watched}` : css.ending}
          title={<WithFaces people={wording.people}>{title}</WithFaces>}
          onClose={close}
        >
          <div class={css.scores}>
            {shown === "podium" && (
              <Podium
                columns={columns.toSorted((one, other) => one.seat - other.seat)}
                count={count}
                caption={reason}
              />
            )}
            {shown === "podium" && count.isDone && best && (
              <div class={css.moment} data-part="moment">
                <p>
                  <b>{words.labelled(own.bestTurn, "")}</b>
                  {feat}
                </p>
                <TurnPictures turn={best} />
              </div>
            )}
            {shown === "breakdown" && <Breakdown columns={columns} />}
            {shown === "chart" && <Chart rounds={rounds} />}
          </div>
          <div class={css.next} data-counting={!count.isDone}>
            <div class={css.tools}>
              <Switch label={show} options={views.slice(0, rounds.length ? 3 : 2)} value={shown} onChange={turnTo} />
              {table && (
                <a class="button" href={replayAddress(table)}>
                  {replay}
                </a>
              )}
            </div>
            {children}
            {table && <ReviewButton table={table} />}
            {/* It may count down to the room, which must wait for the winner. */}
            {count.isDone && after}
          </div>
          <Told text={[verdict(wording, outcome), ...totals, feat].join(" ")} />
        </Dialog>
      ) : (
        after
      )}
    </Prompt>
  );
}
