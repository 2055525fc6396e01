import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { DemandArt } from "../art/DemandArt";
import { StackPicture } from "../art/StackPicture";
import stackCss from "../art/stack.module.css";
import cardCss from "../card.module.css";
import { useDeckWords } from "../i18n/deck";
import { useTopThatWords } from "../i18n/table";
import {
  cardNotation,
  DECK_SIZE,
  type Demand,
  MAX_DIFFICULTY,
  PIECES,
  type Piece,
  readCard,
  readStack,
  SIZES,
} from "../pieces";
import { soloApi } from "../solo/api";
import { useStars } from "../stars";
import css from "./deck.module.css";

/** Left out, visible, hidden, then both again with stars if it is hollow. */
function afterTap(piece: Piece, demand?: Demand): Demand[] {
  if (!demand) return [{ piece, grey: false, starred: false }];
  if (!demand.grey) return [{ ...demand, grey: true }];
  return SIZES[piece].bore > 0 && !demand.starred ? [{ piece, grey: false, starred: true }] : [];
}

interface Props {
  card: string;
  deck: string[];
  onChange(card: string): void;
  onAdd(): void;
}

/** The card being made, and what the solver says of it. */
export function Composer({ card, deck, onChange, onAdd }: Props) {
  const words = useDeckWords();
  const game = useTopThatWords();
  const stars = useStars();
  const demands = readCard(card);
  const demandOf = (piece: Piece) => demands.find((each) => each.piece === piece);
  const { value, problem } = useLoaded(card + stars, () => soloApi.solutions(demands.length > 1 ? [card] : [], stars));
  const [puzzle] = value ?? [];
  const obstacle = deck.includes(card) ? words.already : deck.length >= DECK_SIZE ? words.isFull : undefined;
  const tap = (tapped: Piece) =>
    onChange(
      cardNotation(
        PIECES.flatMap((piece) => (piece === tapped ? afterTap(piece, demandOf(piece)) : (demandOf(piece) ?? []))),
      ),
    );
  return (
    <section class={`panel ${css.composer}`}>
      <p>{words.how}</p>
      <div class={cardCss.card} data-part="card" data-card={card} data-repeats>
        {PIECES.map((piece) => {
          const demand = demandOf(piece);
          return (
            <button
              key={piece}
              type="button"
              class={cardCss.demand}
              data-part="demand"
              data-piece={piece}
              data-absent={!demand}
              aria-live="polite"
              onClick={() => tap(piece)}
            >
              <DemandArt {...(demand ?? { piece, grey: false, starred: false, badge: "plus" })} />
              <span class="visually-hidden">{words.pieces[piece]} </span>
              <small>{demand ? game.demandTag(demand, stars) : words.leftOut}</small>
            </button>
          );
        })}
      </div>
      <div class={css.solver}>
        <div class={stackCss.scene} data-part="scene">
          {puzzle && <StackPicture stack={readStack(puzzle.answer)} opened />}
        </div>
        <p role="status">
          {puzzle ? (
            <>
              {words.solvable(puzzle.answers)} <b>{game.difficulty(puzzle.difficulty, MAX_DIFFICULTY)}</b>
            </>
          ) : (
            value && (puzzle === null ? words.unsolvable : words.tooFew)
          )}
        </p>
      </div>
      <FormProblem problem={problem} />
      <button
        type="button"
        class="button primary big"
        aria-disabled={!puzzle || !!obstacle}
        onClick={() => puzzle && !obstacle && onAdd()}
      >
        {obstacle ?? words.add}
      </button>
    </section>
  );
}
