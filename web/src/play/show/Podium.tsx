import type { Placing } from "./placings";
import { Head, Roll, WholeName } from "./Roll";
import css from "./show.module.css";

const STEPS = [1, 2, 3];
/** When more than this tie for a lower step, they stand below the podium, and so does everyone after them. */
const MOST_ON_A_STEP = 3;

/** The first three places on steps, which rise from the last, and everyone else below. */
export function Podium({ placings }: { placings: Placing[] }) {
  const all = STEPS.map((step) => placings.filter(({ place }) => place === step));
  const crowded = all.findIndex((step, at) => at > 0 && step.length > MOST_ON_A_STEP);
  const steps = all.slice(0, crowded < 0 ? undefined : crowded).filter((step) => step.length > 0);
  return (
    <div class={css.podium} data-part="podium">
      {steps.length > 0 && (
        <ol class={css.steps}>
          {steps.map((step) => (
            <li key={step[0]?.place} data-place={step[0]?.place} style={{ "--people": step.length }}>
              <div class={css.standing}>
                {step.map(({ who, place }, at) => (
                  <span key={at}>
                    <Head who={who} isCrowned={place === 1} />
                    <WholeName who={who} />
                  </span>
                ))}
              </div>
              <b class={css.step}>{[...new Set(step.map(({ figure }) => figure))].join(" · ")}</b>
            </li>
          ))}
        </ol>
      )}
      <Roll placings={placings.filter((each) => !steps.flat().includes(each))} />
    </div>
  );
}
