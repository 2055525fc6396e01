import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import type { Refusal } from "../../kit/refusal";
import { rewriteAddress } from "../../kit/router";
import { call } from "../../link/call";
import { Waiting } from "../../play/Notices";
import { today } from "../../play/progress/days";
import { BetterMove, studyOf } from "../analysis/Puzzles";
import { dueMistakes, forgetMistake, lineOf, type Waiting as Mistake, noteTry } from "../coach/mistakes";
import { Menu } from "./Menu";
import { dailyPuzzle, nextAfter, nextOf, PUZZLES } from "./progress";
import css from "./puzzles.module.css";
import { Seated } from "./Seated";
import { Solving } from "./Solving";
import { usePuzzleWords } from "./words";

interface Ways {
  onNext(): void;
  onClose(): void;
}

function Unopened({
  problem,
  onClose,
  children,
}: {
  problem?: Refusal;
  onClose(): void;
  children?: ComponentChildren;
}) {
  const words = usePuzzleWords();
  if (!problem) return <Waiting />;
  return (
    <div class={`${css.menu} shell-stack`}>
      <FormProblem problem={problem} />
      {children}
      <button type="button" class="button" onClick={onClose}>
        {words.all}
      </button>
    </div>
  );
}

function FromBook({ number, ...ways }: Ways & { number: number }) {
  const { value, problem } = useLoaded("puzzle", () => call("GET huns/puzzles/{number}", { number }));
  if (!value) return <Unopened problem={problem} onClose={ways.onClose} />;
  return (
    <Seated position={value.position}>
      <Solving number={number} puzzle={value} {...ways} />
    </Seated>
  );
}

function FromGame({ mistake, ...ways }: Ways & { mistake: Mistake }) {
  const words = usePuzzleWords();
  const { value, problem } = useLoaded("mistake", (unwanted) => studyOf(lineOf(mistake), unwanted));
  const drop = () => {
    forgetMistake(mistake, today());
    ways.onNext();
  };
  if (!value) {
    return (
      <Unopened problem={problem} onClose={ways.onClose}>
        <button type="button" class="button" onClick={drop}>
          {words.drop}
        </button>
      </Unopened>
    );
  }
  const [position, valuation] = value;
  const { played, better, cost } = mistake;
  return (
    <Seated position={position}>
      <BetterMove
        {...{ position, valuation, played, better, cost, ...ways }}
        title={words.mistake}
        back={words.all}
        next={words.next}
        onFirstTry={(isRight) => noteTry(mistake, isRight, today())}
      />
    </Seated>
  );
}

/** `n=12` is the twelfth puzzle, and `n=daily` today's. */
function numberInAddress(): number | undefined {
  const given = new URLSearchParams(location.search).get("n");
  const number = given === "daily" ? dailyPuzzle(today()) : Number(given);
  return Number.isInteger(number) && number >= 1 && number <= PUZZLES ? number : undefined;
}

export function PuzzlesPage() {
  const [open, setOpen] = useState<number | Mistake | undefined>(numberInAddress);
  const [lastNumber, setLastNumber] = useState<number>();
  useLayoutEffect(() => {
    if (typeof open === "number") setLastNumber(open);
    rewriteAddress(`huns/puzzles${typeof open === "number" ? `?n=${open}` : ""}`);
  }, [open]);
  if (open === undefined) return <Menu onOpen={setOpen} />;
  const ways = {
    onNext: () => setOpen(dueMistakes(today())[0] ?? (lastNumber ? nextAfter(lastNumber) : nextOf(1))),
    onClose: () => setOpen(undefined),
  };
  return typeof open === "number" ? (
    <FromBook key={open} number={open} {...ways} />
  ) : (
    <FromGame key={open.id} mistake={open} {...ways} />
  );
}
