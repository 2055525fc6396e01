import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Colour, Event, Material, View } from "../../generated/huns";
import type { TableProps } from "../../play/game";
import { isSlow } from "../../play/pace";
import { Defaults } from "../../play/table/Defaults";
import { type Asking, AskingContext, cardsOnDie, rivalWith, tapsOf } from "../ask/asking";
import { useAnswerFocus } from "../ask/focus";
import { Board } from "../board/Board";
import { useHinting } from "../coach/hinting";
import { useRoad } from "../road/lazy";
import { autoEnd } from "../Settings";
import { Greeting, Tally, useTally } from "../solo/Tally";
import { fold } from "../story/fold";
import { Log } from "../story/Log";
import { linesOf, since } from "../story/lines";
import { Missed } from "../story/Missed";
import { Narration } from "../story/Narration";
import { isSpent } from "../story/pace";
import { usePlayback } from "../story/playback";
import { Stage } from "../story/Stage";
import { cardsOf, seatOf, storyOf, untilAnswered } from "../story/story";
import { useNewWording, WordingContext } from "../wording";
import { Decision } from "./Decision";
import { Result } from "./Result";

interface Props extends TableProps<View, Material, Event> {
  /** The tutorial's instruction, above each question. With it, no move is made unasked. */
  guide?: ComponentChildren;
}

/** How far back screen readers' log goes. Counted in the story, so that an undo brings no old line back. */
const ANNOUNCED = 80;

/** Sends one move for each version, until the server refuses it. Offline, the last one tapped waits. */
function useMove({ version, view, you, error, online, send }: Props): (move: string) => void {
  const sent = useRef<number>(undefined);
  useEffect(() => {
    if (error || !online) sent.current = undefined;
  }, [error, online]);
  return (move) => {
    if (sent.current === version) return;
    if (online) sent.current = version;
    send({ type: "move", version, move, seat: you.seats.find((seat) => seat === view.to_move) ?? you.seats[0] });
  };
}

/** A live game: the board follows the story at its own pace, and asks once it has caught up. */
export function Table(props: Props) {
  const { view, legal, log, version, you, present, online } = props;
  const wording = useNewWording(props.material, props.people);
  const story = useMemo(() => untilAnswered(storyOf(log), view.question), [log, view.question?.kind]);
  const slow = isSlow(props.table.options);
  const catchesUp = slow && you.seats.length > 0;
  const { shown, from, playing, skip } = usePlayback(story, you.seats, catchesUp);
  const lines = useMemo(() => linesOf(story.slice(0, shown), wording), [story, shown, wording]);
  const board = ((playing || view.question?.kind === "answer") && fold(story.slice(0, shown))) || view;
  const event = playing ? story[shown - 1] : undefined;

  useTally(props);
  const road = useRoad(props.table);
  const play = useMove(props);
  const [lifted, setLifted] = useState<{ version: number; die: Colour | undefined }>();
  const [uncovered, setUncovered] = useState<number>();
  const question = playing ? null : view.question;
  const mine = question !== null && legal.length > 0;
  const covered = mine && question.kind === "keep" && you.seats.length > 1 && uncovered !== version;
  const die = lifted?.version === version ? lifted.die : undefined;
  const asking: Asking | null =
    mine && !covered
      ? {
          question,
          previews: tapsOf(view.previews),
          unavailable: view.unavailable,
          rivalWith: (card) => rivalWith(view.seats, question.seat, card),
          die,
          pickDie: (picked) => setLifted({ version, die: picked === die ? undefined : picked }),
          play,
        }
      : null;

  const hinting = useHinting(props.table, version, props.guide ? null : asking);

  const ending = autoEnd.value && !props.guide && mine && online && !props.error && isSpent(view);
  useEffect(() => {
    if (ending) play("end");
  }, [ending, version]);

  const root = useRef<HTMLDivElement>(null);
  useAnswerFocus(root, [version, playing, covered, asking?.die].join());

  const actor = (event && seatOf(event)) ?? question?.seat ?? (board.over ? (you.seats[0] ?? 0) : board.active);
  const home = useRef(you.seats[0] ?? 0);
  if (you.seats.includes(actor) || you.seats.length === 0) home.current = actor;
  const missed = you.seats.length ? since(lines, [home.current]) : [];
  const notes = present.map((here, seat) => {
    if (you.seats.length === 1 && you.seats[0] === seat) return wording.words.you;
    return here || slow || props.table.seats[seat]?.bot ? undefined : wording.words.away;
  });

  return (
    <WordingContext.Provider value={wording}>
      <AskingContext.Provider value={asking}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: Skip is also a button */}
        <div
          ref={root}
          data-part="table"
          data-version={version}
          data-playing={playing}
          onClick={() => playing && skip()}
        >
          <Board
            {...{ board, actor, notes }}
            home={home.current}
            shared={you.seats.length !== 1}
            lit={question?.card ? [question.card] : asking ? cardsOnDie(asking) : cardsOf(event)}
            lastRound={playing && board.round !== view.round ? null : view.last_round}
            log={<Log lines={lines} firstNew={missed[0]} />}
          >
            <Greeting {...props} />
            {road && <road.Reminder {...props} />}
            {playing && <Narration story={story.slice(0, shown)} line={lines.at(-1)} missed={missed} />}
            {question && props.guide}
            {question && (
              <Decision
                {...{ view, question, missed, hinting, ending }}
                uncover={covered ? () => setUncovered(version) : undefined}
                undo={view.can_undo ? () => play("undo") : undefined}
                foot={(!mine || (view.round > 0 && question.seat !== view.active)) && <Defaults {...props} />}
              />
            )}
            {!playing && view.outcome && (
              <Result
                outcome={view.outcome}
                story={story}
                seats={you.seats}
                table={props.table.id}
                after={road ? <road.Onward {...props} /> : props.after}
              >
                <Tally table={props.table} you={props.you} />
              </Result>
            )}
          </Board>
          {catchesUp && <Missed lines={missed} />}
          <Stage {...{ story, from, board }} to={shown} seats={you.seats} home={home.current} />
          <div class="visually-hidden" role="log">
            {lines
              .filter((line) => line.at >= shown - ANNOUNCED)
              .map((line) => (
                <p key={line.at}>{line.text}</p>
              ))}
          </div>
        </div>
      </AskingContext.Provider>
    </WordingContext.Provider>
  );
}
