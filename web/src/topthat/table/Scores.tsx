import type { Scoring, SeatView } from "../../generated/topthat";
import { Person } from "../../play/Person";
import { Glyph } from "../art/Glyph";
import { useTopThatWords } from "../i18n/table";
import { PIECES } from "../pieces";
import { scoreInWords } from "./headlines";
import { piecesPlaced } from "./progress";
import type { Props } from "./props";
import css from "./table.module.css";
import ways from "./ways.module.css";

/** Past this many, cards won are a number only. */
const MOST_DRAWN = 7;
/** Past this many players, each has one short line. */
export const FEW = 4;
const GLYPHS = { wins: "crown", right: "tick", out: "cross", resigned: "flag", away: "away" } as const;

function statusOf({ resigned, out, called }: SeatView, isAway: boolean): keyof typeof GLYPHS | undefined {
  if (resigned) return "resigned";
  if (called) return out ? "out" : "right";
  return isAway ? "away" : undefined;
}

interface WonProps {
  cards: number;
  target: number | null;
  isShort?: boolean;
  scoring?: Scoring;
}

export function CardsWon({ cards, target, isShort, scoring }: WonProps) {
  const words = useTopThatWords();
  if (isShort || scoring === "everyone") {
    return (
      <span class={css.won} role="img" aria-label={scoreInWords(cards, scoring, words)}>
        {!isShort && <Glyph name="star" />}
        {isShort || target === null ? cards : `${cards} / ${target}`}
      </span>
    );
  }
  const isDrawn = target !== null && target <= MOST_DRAWN;
  return (
    <span class={css.won} role="img" aria-label={words.cards(cards)}>
      {Array.from({ length: isDrawn ? target : 1 }, (_, index) => (
        <span key={index} data-won={index < cards} />
      ))}
      {!isDrawn && (target === null ? cards : `${cards} / ${target}`)}
    </span>
  );
}

/** Plain blocks: they tell how many pieces are placed, never which. */
function Tower({ pieces }: { pieces: number }) {
  const words = useTopThatWords();
  return (
    <span class={css.tower} role="img" aria-label={words.placed(pieces)}>
      {PIECES.map((piece, level) => (
        <span key={piece} data-on={level < pieces} />
      ))}
    </span>
  );
}

export function Score({ view, people, seat, isShort }: Props & { seat: number; isShort?: boolean }) {
  const words = useTopThatWords();
  const delay = view.seats[seat]?.delay_ms ?? 0;
  const gained = view.outcome?.points?.[seat] ?? 0;
  return (
    <>
      <Person who={people[seat]} />
      <CardsWon cards={view.seats[seat]?.cards ?? 0} target={view.target} isShort={isShort} scoring={view.scoring} />
      {gained > 0 && !isShort && <span class={ways.points}>+{gained}</span>}
      {delay > 0 && !isShort && (
        <span
          class={css.delay}
          role="img"
          aria-label={words.startsLater(words.delay(delay))}
          title={words.startsLater(words.delay(delay))}
        >
          <Glyph name="hourglass" />
          {words.delay(delay)}
        </span>
      )}
    </>
  );
}

export function Scores({ seats, ...props }: Props & { seats: number[] }) {
  const { view, present, you, table } = props;
  const words = useTopThatWords();
  if (seats.length === 0) return null;
  const isShort = seats.length > FEW;
  return (
    <ol class={css.scores} aria-label={words.scores} data-many={isShort}>
      {view.seats.map((seat, index) => {
        if (!seats.includes(index)) return null;
        const wins = view.outcome?.winner === index;
        const status = wins ? "wins" : statusOf(seat, !present[index] && !table.seats[index]?.bot);
        const label = wins && view.scoring === "everyone" ? words.everyone.quickest : status && words.seat[status];
        return (
          <li key={index} data-status={status} data-you={you.seats.includes(index)}>
            <Score {...props} seat={index} isShort={isShort} />
            {view.phase === "building" && view.pieces !== "real" && !status && !you.seats.includes(index) && (
              <Tower pieces={piecesPlaced(props, index)} />
            )}
            {status && (
              <span class={css.status} role="img" aria-label={label} title={label}>
                <Glyph name={GLYPHS[status]} />
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
