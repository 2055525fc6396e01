import "./card.css";
import type { ComponentChildren } from "preact";
import { DemandArt } from "./art/DemandArt";
import { describeCard } from "./describe";
import { useTopThatWords } from "./i18n/table";
import { readCard } from "./pieces";
import { useStars } from "./stars";

/** `card` is in notation. It appears at once, with no turn-over, since the clock is running. */
export function Card({ card }: { card: string }) {
  const words = useTopThatWords();
  const stars = useStars();
  return (
    <div class="tt-card" role="img" aria-label={describeCard(card, stars, words)} data-card={card}>
      {readCard(card).map((demand) => (
        <div key={demand.piece} class="tt-demand">
          <DemandArt {...demand} />
          <small>{words.demandTag(demand, stars)}</small>
        </div>
      ))}
    </div>
  );
}

export function CardBack({ children }: { children: ComponentChildren }) {
  return <div class="tt-card tt-card-back">{children}</div>;
}
