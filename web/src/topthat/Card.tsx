import type { ComponentChildren } from "preact";
import { DemandArt } from "./art/DemandArt";
import css from "./card.module.css";
import { describeCard } from "./describe";
import { useTopThatWords } from "./i18n/table";
import { readCard } from "./pieces";
import { useStars } from "./stars";

/** `card` is in notation. It appears at once, with no turn-over, since the clock is running. */
export function Card({ card }: { card: string }) {
  const words = useTopThatWords();
  const stars = useStars();
  return (
    <div class={css.card} data-part="card" role="img" aria-label={describeCard(card, stars, words)} data-card={card}>
      {readCard(card).map((demand) => (
        <div key={demand.piece} class={css.demand} data-part="demand">
          <DemandArt {...demand} />
          <small>{words.demandTag(demand, stars)}</small>
        </div>
      ))}
    </div>
  );
}

export function CardBack({ children }: { children: ComponentChildren }) {
  return (
    <div class={`${css.card} ${css.back}`} data-face-down data-part="card">
      {children}
    </div>
  );
}
