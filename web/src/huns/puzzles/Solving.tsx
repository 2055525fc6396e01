import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TurnPuzzle, TurnTry } from "../../generated/huns";
import { FormProblem } from "../../kit/Problem";
import { problemOf, type Refusal } from "../../kit/refusal";
import { call } from "../../link/call";
import { today } from "../../play/progress/days";
import { Aside } from "../analysis/Aside";
import { Note } from "../analysis/Note";
import { usePhrases } from "../coach/phrases";
import { useWording } from "../wording";
import { dailyPuzzle, noteShown, noteSolved } from "./progress";
import { usePuzzleWords } from "./words";

interface Props {
  number: number;
  puzzle: TurnPuzzle;
  onNext(): void;
  onClose(): void;
}

interface TryProps extends Props {
  isShown: boolean;
  /** On which it was opened. */
  day: string;
  begin(shown: boolean): void;
}

function Try({ number, puzzle, day, isShown, begin, onNext, onClose }: TryProps) {
  const words = usePuzzleWords();
  const { labelled } = useWording().words;
  const { deed } = usePhrases();
  const { position, best, answer } = puzzle;
  const [played, setPlayed] = useState<(TurnTry & { move: string })[]>([]);
  const [failure, setFailure] = useState<Refusal>();
  const isAsking = useRef(false);
  const steps = useMemo(() => [position, ...played].map(({ events }) => events), [played]);
  const last = played.at(-1);
  const { gained = 0, verdict = null } = last ?? {};

  async function play(move: string) {
    if (isAsking.current) return;
    isAsking.current = true;
    try {
      const moves = [...played.map((each) => each.move), move];
      setPlayed([...played, { ...(await call("POST huns/puzzles/{number}", { number, moves })), move }]);
      setFailure(undefined);
    } catch (thrown) {
      setFailure(problemOf(thrown));
    }
    isAsking.current = false;
  }

  useEffect(() => {
    if (isShown) noteShown(number);
    else if (verdict === "solved") noteSolved(number, day);
  }, [verdict]);

  const button = (label: string, onClick: () => void, isMain = false) => (
    <button type="button" class={isMain ? "button primary" : "button"} onClick={onClick}>
      {label}
    </button>
  );
  const show = button(words.show, () => begin(true));
  const retry = (isMain: boolean) => button(words.retry, () => begin(false), isMain);
  const next = button(words.next, onNext, true);
  const due = isShown ? answer[played.length] : undefined;

  function note() {
    if (due) {
      const told = deed(due.deed, due.question);
      const isOneCube = due.deed.action.startsWith("load") && due.move === due.deed.action && due.question.count > 1;
      return {
        head: words.step(played.length + 1, answer.length),
        text: `${isOneCube ? words.justOne(told) : told}.`,
        buttons: [button(words.playIt, () => play(due.move), true)],
      };
    }
    if (isShown) return { head: words.shown, text: words.gains(best), buttons: [retry(false), next] };
    if (verdict === "solved") return { head: words.solved, text: words.noBetter(gained), buttons: [next] };
    if (verdict) return { head: words.short, text: words.shortBy(gained, best), buttons: [show, retry(true)] };
    const text = last ? words.soFar(gained, best) : words.target(best);
    return { head: words.goal, text, buttons: [last ? button(words.restart, () => begin(false)) : show] };
  }

  const { head, text, buttons } = note();
  const isAlone = isShown || verdict !== null;
  const name = number === dailyPuzzle(day) ? words.daily : words.numbered(number);
  const { view, legal } = last ?? position;
  return (
    <Aside
      {...{ steps, onClose }}
      title={`${name} · ${words.grades[puzzle.grade - 1]}`}
      back={words.all}
      material={position.material}
      seat={position.seat}
      position={{ view, legal: isAlone ? [] : legal }}
      version={played.length}
      error={failure}
      onMove={play}
      guide={
        <Note isAlone={isAlone} tone={isShown ? null : verdict} buttons={buttons}>
          {due ? (
            <b>{labelled(head, text)}</b>
          ) : (
            <>
              <b>{head}</b> {text}
            </>
          )}
          <FormProblem problem={failure} />
        </Note>
      }
    />
  );
}

/** A table's story only grows, so each try lays a new table. */
export function Solving(props: Props) {
  const [{ take, isShown }, setTry] = useState({ take: 0, isShown: false });
  const [day] = useState(today);
  const begin = (shown: boolean) => setTry({ take: take + 1, isShown: shown });
  return <Try key={take} {...props} {...{ day, isShown, begin }} />;
}
