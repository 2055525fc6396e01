import type { View } from "../../generated/topthat";
import { inColourOf } from "../../play/Person";
import { Fitted } from "../../play/show/Fitted";
import { Head, WholeName } from "../../play/show/Roll";
import { Glyph } from "../art/Glyph";
import { StackPicture } from "../art/StackPicture";
import stackCss from "../art/stack.module.css";
import { useShowWords } from "../i18n/show";
import { useTopThatWords } from "../i18n/table";
import { type Drop, PIECES, readStack } from "../pieces";
import { scoreInWords } from "../table/headlines";
import type { Props } from "../table/props";
import css from "./show.module.css";

const GLYPHS = {
  wins: "crown",
  right: "tick",
  out: "cross",
  resigned: "flag",
  away: "away",
  checking: "eye",
} as const;

interface SeatProps extends Props {
  seat: number;
  /** The round that is on show: in a countdown, it is still the one before. */
  shown: View;
}

function statusOf({ shown, seat, present, table }: SeatProps): keyof typeof GLYPHS | undefined {
  const { resigned, called, out } = shown.seats[seat] ?? {};
  if (shown.outcome?.winner === seat) return "wins";
  if (shown.checking?.seat === seat) return "checking";
  if (resigned) return "resigned";
  if (called) return out ? "out" : "right";
  return present[seat] || table.seats[seat]?.bot ? undefined : "away";
}

/** Equal blocks: they tell how many pieces are placed, never which. */
function Tower({ pieces }: { pieces: number }) {
  return (
    <span class={css.tower} role="img" aria-label={useTopThatWords().placed(pieces)}>
      {PIECES.slice(0, pieces).map((_, level) => (
        <span key={level} />
      ))}
    </span>
  );
}

/** How tall a seat's stack is, and, once the round is over, what it is. */
function builtBy({ shown, seat, progress }: SeatProps) {
  const told = progress?.find((each) => each.seat === seat && each.round === shown.round);
  const pieces = told?.pieces ?? 0;
  if (!shown.outcome) return { pieces, stack: [] as Drop[] };
  const unfinished = readStack(told?.stack ?? shown.plans?.[seat] ?? "").slice(0, pieces);
  const call = unfinished.length > 0 ? undefined : shown.calls.findLast((each) => each.seat === seat);
  return { pieces, call, stack: call ? readStack(call.stack) : unfinished };
}

/** One player's stage: a tower while the round runs, and the stack itself once it is over. */
export function Booth(props: SeatProps) {
  const { view, shown, seat, people } = props;
  const words = useTopThatWords();
  const own = useShowWords();
  const who = people[seat];
  const status = statusOf(props);
  const { pieces, call, stack } = builtBy(props);
  const fault = call?.faults[0];
  const { cards = 0, delay_ms = 0, awaited } = view.seats[seat] ?? {};
  const gain = shown.outcome?.points?.[seat];
  const labels = { ...words.seat, checking: own.beingChecked };
  const timed = [shown.checking, ...(shown.rulings ?? [])].find((each) => each?.seat === seat);
  function caption() {
    if (fault) return fault.kind === "topples" ? words.toppled : words.faults[fault.kind](fault.piece);
    if (call) return words.seconds(call.elapsed_ms);
    if (stack.length > 0) return own.unfinished;
    if (timed && (status === "checking" || status === "right")) return words.seconds(timed.elapsed_ms);
    if (shown.outcome || status) return null;
    if (shown.seats[seat]?.tries) return own.mending;
    return delay_ms > 0 && words.startsLater(words.delay(delay_ms));
  }
  if (!who) return null;
  return (
    <li class={css.booth} data-status={status} style={inColourOf(who)}>
      <div class={css.plate}>
        {view.pieces !== "real" && <Head who={who} />}
        <Fitted>
          <WholeName who={who} />
        </Fitted>
        <b key={cards} role="img" aria-label={scoreInWords(cards, view.scoring, words)}>
          {cards}
        </b>
      </div>
      <div class={`${stackCss.scene} ${css.stage}`}>
        {stack.length > 0 ? (
          <StackPicture
            stack={stack}
            opened
            motion="replay"
            faults={fault && fault.kind !== "topples" ? [fault] : []}
          />
        ) : view.pieces === "real" ? (
          <span class={css.portrait}>
            <Head who={who} />
          </span>
        ) : (
          <Tower pieces={pieces} />
        )}
        {awaited && (
          <span class={`${css.status} ${css.awaited}`} role="img" aria-label={own.awaited}>
            <Glyph name="hourglass" />
          </span>
        )}
        {gain ? <b class={css.gain}>+{gain}</b> : null}
        {status && (
          <span key={status} class={css.status} role="img" aria-label={labels[status]}>
            <Glyph name={GLYPHS[status]} />
          </span>
        )}
      </div>
      <p class={css.caption}>{caption()}</p>
    </li>
  );
}
