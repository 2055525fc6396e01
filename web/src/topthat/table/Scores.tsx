import type { SeatView } from "../../generated/topthat";
import { Name } from "../../shell/Name";
import { Glyph } from "../art/Glyph";
import { useTopThatWords } from "../words";
import type { Props } from "./props";

/** Past this many, cards won are a number only. */
const MOST_DRAWN = 7;
const GLYPHS = { right: "tick", out: "cross", resigned: "flag", away: "away" } as const;

function statusOf({ resigned, out, called }: SeatView, isAway: boolean): keyof typeof GLYPHS | undefined {
  if (resigned) return "resigned";
  if (called) return out ? "out" : "right";
  return isAway ? "away" : undefined;
}

export function CardsWon({ cards, target }: { cards: number; target: number | null }) {
  const words = useTopThatWords();
  const isDrawn = target !== null && target <= MOST_DRAWN;
  return (
    <span class="tt-won" role="img" aria-label={words.cards(cards)}>
      {Array.from({ length: isDrawn ? target : 1 }, (_, index) => (
        <span key={index} data-won={index < cards} />
      ))}
      {!isDrawn && (target === null ? cards : `${cards} / ${target}`)}
    </span>
  );
}

export function Scores({ view, names, present, you, table }: Props) {
  const words = useTopThatWords();
  return (
    <ol class="tt-scores" aria-label={words.scores}>
      {view.seats.map((seat, index) => {
        const status = statusOf(seat, !present[index] && !table.seats[index]?.bot);
        return (
          <li key={index} data-status={status} data-you={you.seats.includes(index)}>
            <Name>{names[index]}</Name>
            <CardsWon cards={seat.cards} target={view.target} />
            {status && (
              <span class="tt-status" role="img" aria-label={words.seat[status]} title={words.seat[status]}>
                <Glyph name={GLYPHS[status]} />
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
