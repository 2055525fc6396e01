import { useId } from "preact/hooks";
import { useTopThatWords } from "../i18n/table";
import css from "./table.module.css";

const GLASS = "M-15-24H15C15-8 3-5 3 0S15 8 15 24H-15C-15 8-3 5-3 0S-15-8-15-24Z";
const SAND = 20;

/** An hourglass that runs while others use their head start. */
export function Wait({ left, whole, label }: { left: number; whole: number; label: string }) {
  const words = useTopThatWords();
  const clip = useId();
  const above = SAND * Math.min(1, left / Math.max(1, whole));
  const seconds = Math.max(1, Math.ceil(left / 1000));
  return (
    <div class={css.wait} role="timer" aria-label={words.startsIn(seconds)}>
      <svg viewBox="-22 -30 44 60" aria-hidden="true">
        <clipPath id={clip}>
          <path d={GLASS} />
        </clipPath>
        <path d={GLASS} fill="#e8f4f7" />
        <path
          d={`M-15 0v${-above}h30V0ZM-1 0h2v24h-2ZM-15 24v${above - SAND}h30V24Z`}
          fill="#e9a93a"
          clip-path={`url(#${clip})`}
        />
        <path d="M-18-26h36M-18 26h36" stroke="#b5803c" stroke-width="5" stroke-linecap="round" />
      </svg>
      <strong>{seconds}</strong>
      <span>{label}</span>
    </div>
  );
}
