import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board as BoardState, Ending } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { Icon } from "../art/Icon";
import { type Asking, offered, useAsking } from "../ask/asking";
import { kindOf } from "../ask/kinds";
import { useSideways, useWide } from "../media";
import storyCss from "../story/story.module.css";
import { useWording } from "../wording";
import css from "./board.module.css";
import { Camp } from "./Camp";
import { Display } from "./Display";
import { Seats } from "./Seats";
import { Supply } from "./Supply";
import { useSight } from "./sight";

interface Props {
  board: BoardState;
  /** The camp in the middle of a wide screen. */
  home: number;
  /** The screen is nobody's own, so a wide one gives every camp the same room and a place that it keeps. */
  shared?: boolean;
  /** The seat that acts: it has the handful, and a narrow screen turns to its camp. */
  actor: number;
  /** Cards to light up. */
  lit?: string[];
  /** By seat, a word beside the name. */
  notes?: (string | undefined)[];
  lastRound?: Ending | null;
  log: ComponentChildren;
  /** The panel under the board. */
  children: ComponentChildren;
}

/** Whether the answers take more than a row of the panel. */
function isTall(asking: Asking): boolean {
  const kind = kindOf(asking.question);
  return kind === "place" ? offered(asking, "fill").length > 0 : !["die", "end", "own-wagon", "setup"].includes(kind);
}

/** Any position, under a `WordingContext`. It offers moves only under an `AskingContext` as well. */
export function Board({ board, home, shared, actor, lit = [], notes = [], lastRound, log, children }: Props) {
  const { words } = useWording();
  const wide = useWide();
  const sideways = useSideways() && !wide;
  const asking = useAsking();
  const question = asking?.question;
  const [visited, setVisited] = useState<number>();
  const [reading, setReading] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    setVisited(undefined);
    scroller.current?.scrollTo(0, 0);
  }, [actor, question?.kind]);

  const seats = board.seats.map((_, seat) => seat);
  const even = wide && !!shared;
  const shown = wide ? home : (visited ?? actor);
  useSight(scroller, even ? undefined : shown);
  const camp = (seat: number, small?: boolean) => (
    <Camp key={seat} {...{ board, seat, small, lit }} holder={seat === actor} note={notes[seat]}>
      {!wide && (
        <button type="button" class={css.openLog} aria-label={words.log} onClick={() => setReading(true)}>
          <Icon name="log" />
        </button>
      )}
    </Camp>
  );
  return (
    <div
      class={css.board}
      data-wide={wide}
      data-asked={question?.kind}
      data-squeezed={!wide && !!asking && isTall(asking)}
      data-crowded={wide && !even && seats.length > 2}
      data-even={even}
    >
      {!wide && <Seats {...{ board, actor, shown }} visit={setVisited} />}
      <div class={css.middle} data-part="middle" ref={scroller}>
        <div class={css.stage}>
          <Supply board={board} lastRound={lastRound} />
          {!even && camp(shown)}
        </div>
        {(wide ? even : !sideways) && <Display board={board} />}
      </div>
      {sideways && (
        <div class={css.spare}>
          <Display board={board} />
        </div>
      )}
      <div class={css.dock} data-part="dock">
        {children}
        {question && !wide && shown !== actor && (
          <button type="button" class={`button ${css.goBack}`} onClick={() => setVisited(undefined)}>
            {words.backToCamp}
          </button>
        )}
      </div>
      {wide && (
        <div class={css.others} data-part="others">
          {!even && <Display board={board} />}
          {(even ? seats : [...seats.slice(home + 1), ...seats.slice(0, home)]).map((seat) => camp(seat, !even))}
        </div>
      )}
      {wide && (
        <div class={css.side} data-part="side">
          <h2>{words.log}</h2>
          {log}
        </div>
      )}
      {!wide && reading && (
        <Dialog class={storyCss.logDialog} title={words.log} onClose={() => setReading(false)}>
          {log}
        </Dialog>
      )}
    </div>
  );
}
