import type { Curve } from "../../generated/huns";
import { inColourOf, Person } from "../../play/Person";
import { useAnalysisWords } from "../i18n/analysis";
import { useWording } from "../wording";
import css from "./analysis.module.css";

/** Each seat's share of the height is its chance of winning, with seat 0 at the bottom. It lies behind the slider. */
export function ChanceCurve({ curve: { odds, turning_points, stops_at }, steps }: { curve: Curve; steps: number }) {
  const { people } = useWording();
  const x = (step: number) => (100 * (step - 1)) / Math.max(1, steps - 1);
  const top = (chances: number[], seat: number) => 100 * (1 - chances.slice(0, seat + 1).reduce((a, b) => a + b));
  const right = stops_at ? x(stops_at) : 100;
  const seats = [...(odds[0]?.chances.keys() ?? [])].reverse();
  return (
    <div class={css.curve} aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {seats.map((seat) => {
          const edge = odds.map(({ step, chances }) => `${x(step)},${top(chances, seat)}`).join(" ");
          const end = top(odds.at(-1)?.chances ?? [0], seat);
          return (
            <polygon
              key={seat}
              style={inColourOf(people[seat])}
              points={`0,100 ${edge} ${right},${end} ${right},100`}
            />
          );
        })}
      </svg>
      {turning_points.map(({ step }) => (
        <i key={step} style={{ left: `${x(step)}%` }} />
      ))}
    </div>
  );
}

export function Chances({ curve, step }: { curve: Curve | undefined; step: number }) {
  const words = useAnalysisWords();
  const { people } = useWording();
  if (curve?.stops_at && step >= curve.stops_at) return <p class={css.chances}>{words.noChances}</p>;
  const chances = curve?.odds.findLast((each) => each.step <= step)?.chances;
  return (
    <ul class={css.chances} aria-label={words.chances}>
      {chances?.map((chance, seat) => (
        <li key={seat} style={inColourOf(people[seat])}>
          <Person who={people[seat]} /> <b>{words.percent(chance)}</b>
        </li>
      ))}
    </ul>
  );
}

export function TurningPoints({ curve, onStep }: { curve: Curve; onStep(step: number): void }) {
  const words = useAnalysisWords();
  const wording = useWording();
  if (curve.turning_points.length === 0) return null;
  return (
    <section>
      <h3>{words.turningPoints}</h3>
      {curve.turning_points.map(({ step, round, seat, before, after }) => (
        <button key={step} type="button" class={`button ${css.turning}`} onClick={() => onStep(step)}>
          {wording.words.labelled(wording.words.round(round), words.swing(wording.player(seat), before, after))}
        </button>
      ))}
    </section>
  );
}
