import type { Outcome } from "../../generated/topthat";
import { isolate } from "../../kit/Name";
import { WithFaces } from "../../play/Person";
import { Glyph } from "../art/Glyph";
import { useTopThatWords } from "../i18n/table";
import { roundHeadline } from "./headlines";
import { isOnly, type Props } from "./props";
import { Ready } from "./Ready";
import { Answers } from "./real/Answers";
import css from "./table.module.css";
import { Verdict } from "./Verdict";

interface Shown extends Props {
  outcome: Outcome;
  /** Those who look at it. */
  seats: number[];
}

/** The right stack, beside the wrong calls of `seats`, as a round can end on one, and those that scored too. */
export function Stacks({ outcome, seats, view, you, people }: Shown) {
  const words = useTopThatWords();
  if (view.pieces === "real") return <Answers answers={view.answers} />;
  const ours = view.calls.filter(
    ({ seat, faults }) => seats.includes(seat) && (faults.length > 0 || outcome.points?.[seat] === 1),
  );
  const best = outcome.points ? words.everyone.quickestStack : words.winningStack;
  return (
    <div class={css.stacks}>
      <Verdict
        call={{ stack: outcome.stack, faults: [] }}
        title={outcome.winner === null ? words.rightStack : best}
        replays
      />
      {ours.map((call) => (
        <Verdict
          key={call.seat}
          call={call}
          title={
            <WithFaces people={people}>
              {isOnly(you, call.seat) ? words.yourStack : words.stackOf(isolate(people[call.seat]?.name))}
            </WithFaces>
          }
        />
      ))}
    </div>
  );
}

export function RoundResult(props: Shown) {
  const { outcome, seats, view, people } = props;
  const words = useTopThatWords();
  const isOurs = outcome.winner !== null && seats.includes(outcome.winner);
  const finished = outcome.points?.filter((points) => points > 0).length ?? 0;
  const playing = view.seats.filter(({ resigned }) => !resigned).length;
  const runnerUp = view.calls.find(({ seat, faults }) => faults.length === 0 && seat !== outcome.winner);
  return (
    <section class={css.result} data-ours={isOurs}>
      <header>
        <h2>
          {isOurs && <Glyph name="crown" />}
          <WithFaces people={people}>{roundHeadline(outcome, props, words)}</WithFaces>
        </h2>
        <p class={css.note}>
          {outcome.elapsed_ms !== null && (
            <strong>
              <Glyph name="clock" />
              {words.seconds(outcome.elapsed_ms)}
            </strong>
          )}
          {finished > 0
            ? words.everyone.finished(finished, playing)
            : runnerUp && words.alsoRight(isolate(people[runnerUp.seat]?.name), words.seconds(runnerUp.elapsed_ms))}
          {outcome.fate !== "won" && words.fate[outcome.fate]}
        </p>
      </header>
      <Stacks {...props} />
      <Ready {...props} />
    </section>
  );
}
