import { Face } from "../../kit/face/Face";
import type { Someone } from "../names";
import { signOn } from "../talk/signs";
import type { Placing } from "./placings";
import css from "./show.module.css";

export function Crown() {
  return (
    <svg class={css.crown} data-part="crown" viewBox="1 2 22 18" aria-hidden="true">
      <path d="M4 18 3 7l5 4 4-7 4 7 5-4-1 11Z" />
    </svg>
  );
}

export function Head({ who, isCrowned }: { who: Someone; isCrowned?: boolean }) {
  return (
    <span class={css.head}>
      <Face face={who.face}>{signOn(who.face)}</Face>
      {isCrowned && <Crown />}
    </span>
  );
}

/** Never cut: it takes more lines instead. */
export function WholeName({ who }: { who: Someone }) {
  return (
    <bdi class={css.name} translate={false}>
      {who.name}
    </bdi>
  );
}

/** Everyone, each with a face and a whole name. */
export function Roll({ placings }: { placings: Placing[] }) {
  if (placings.length === 0) return null;
  return (
    <ol class={css.roll} data-part="roll">
      {placings.map(({ who, place, figure }, at) => (
        <li key={at} data-place={place}>
          <Head who={who} isCrowned={place === 1} />
          <WholeName who={who} />
          {figure !== undefined && <b>{figure}</b>}
        </li>
      ))}
    </ol>
  );
}
