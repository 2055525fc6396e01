import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board as BoardState, Ending } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { Icon } from "../art/Icon";
import { type Asking, offered, useAsking } from "../ask/asking";
import { kindOf } from "../ask/kinds";
import { useWide } from "../media";
import { hasTurn } from "../model";
import storyCss from "../story/story.module.css";
import { useWording } from "../wording";
import { Banner, LeadFlag } from "./Banner";
import css from "./board.module.css";
import { Camp } from "./Camp";
import { Display } from "./Display";
import { Supply } from "./Supply";
import { useSight } from "./sight";

interface Props {
  board: BoardState;
  /** The camp in the middle of a wide screen. */
  home: number;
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
export function Board({ board, home, actor, lit = [], notes = [], lastRound, log, children }: Props) {
  const { words } = useWording();
  const wide = useWide();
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
  const shown = wide ? home : (visited ?? actor);
  useSight(scroller, shown);
  const camp = (seat: number, small?: boolean) => (
    <Camp key={seat} {...{ board, seat, small, lit }} holder={seat === actor} note={notes[seat]} />
  );
  return (
    <div
      class={css.board}
      data-wide={wide}
      data-asked={question?.kind}
      data-squeezed={!wide && !!asking && isTall(asking)}
      data-crowded={wide && seats.length > 2}
    >
      {!wide && (
        <nav class={css.seats} aria-label={words.players}>
          {board.seats.map(({ score, resigned }, seat) => (
            <button
              key={seat}
              type="button"
              data-spot={seat === shown ? undefined : `seat ${seat}`}
              data-active={hasTurn(board, seat)}
              data-resigned={resigned}
              aria-pressed={seat === shown}
              onClick={() => setVisited(seat)}
            >
              <Banner board={board} seat={seat} flagless />
              {board.first === seat && <LeadFlag />}
              <b>{resigned ? words.resigned : words.pts(score.total)}</b>
            </button>
          ))}
          <button type="button" class={css.openLog} aria-label={words.log} onClick={() => setReading(true)}>
            <Icon name="log" />
          </button>
        </nav>
      )}
      <div class={css.middle} data-part="middle" ref={scroller}>
        <Supply board={board} lastRound={lastRound} />
        {camp(shown)}
        {!wide && <Display board={board} />}
      </div>
      <div class={css.dock} data-part="dock">
        {children}
        {question && shown !== actor && (
          <button type="button" class={`button ${css.goBack}`} onClick={() => setVisited(undefined)}>
            {words.backToCamp}
          </button>
        )}
      </div>
      {wide && (
        <div class={css.others} data-part="others">
          <Display board={board} />
          {[...seats.slice(home + 1), ...seats.slice(0, home)].map((seat) => camp(seat, true))}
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
