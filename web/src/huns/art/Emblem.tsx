import type { WagonSymbol } from "../model";
import css from "./art.module.css";

const EMBLEMS: Record<WagonSymbol, string> = {
  horse:
    "M7.5 22.5c0-4 2.3-6 4.2-9.7-1.9.9-3.4 1.2-4.5 2.6-.9 1.1-2.2 1.2-3.1.4l-1.6-1.5c-.6-.6-.6-1.4-.2-2L7.3 5 7 1l3.3 2.6C17.5 2.8 21.5 8 21.5 15v7.5zM9 7.2a1.1 1.1 0 1 0 0 2.2 1.1 1.1 0 0 0 0-2.2z",
  bow: "M6.5.8C8 3.5 16.5 4.5 16.5 11H18V8.2l5.8 3.8-5.8 3.8V13h-1.5c0 6.5-8.5 7.5-10 10.2L5.4 22v-9H3.6L1.8 15H0l1.6-3L0 9h1.8l1.8 2h1.8V2zM6.8 4.6V11h6.7c0-3.6-3.9-4.4-6.7-6.4zM6.8 13v6.4c2.8-2 6.7-2.8 6.7-6.4z",
  yurt: "M9.5 2.5h5V4.6L23 11H1l8.5-6.4zM2 12.5h20V21h-7v-6.5H9V21H2z",
  sun: "M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM12 0l2.2 5H9.8zM12 24l-2.2-5h4.4zM0 12l5-2.2v4.4zM24 12l-5 2.2V9.8zM3.5 3.5l5.1 2-3.1 3.1zM20.5 3.5l-2 5.1-3.1-3.1zM3.5 20.5l2-5.1 3.1 3.1zM20.5 20.5l-5.1-2 3.1-3.1z",
};

export function EmblemShape({ symbol }: { symbol: WagonSymbol }) {
  return <path class={css.emblemShape} fill-rule="evenodd" d={EMBLEMS[symbol]} />;
}

/** One of the four symbols that wagons and the stash's zones bear. */
export function Emblem({ symbol }: { symbol: WagonSymbol }) {
  return (
    <svg class={css.icon} data-part="icon" viewBox="0 0 24 24" aria-hidden="true">
      <EmblemShape symbol={symbol} />
    </svg>
  );
}
