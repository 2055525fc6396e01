import type { Board, Ending } from "../../generated/huns";
import { Cube } from "../art/Cube";
import { Die } from "../art/Die";
import { Icon } from "../art/Icon";
import { Steppe } from "../art/Steppe";
import { useAsking } from "../ask/asking";
import { sentWith } from "../ask/foresee";
import { Sends } from "../ask/Sends";
import { CardBack } from "../card/CardBack";
import cardCss from "../card/card.module.css";
import { COLOURS, type Colour } from "../model";
import { useWording } from "../wording";
import css from "./board.module.css";

const fewCards = (cards = 0) => cards <= 1;
const fewCubes = (cubes = 0) => cubes <= 3;

function DiePlace({ colour, value }: { colour: Colour; value: number | undefined }) {
  const wording = useWording();
  const { words } = wording;
  const asking = useAsking();
  const spot = `die ${colour}`;
  if (!value)
    return (
      <div
        class={`${css.diePlace} ${css.gone}`}
        data-part="die-place"
        data-spot={spot}
        role="img"
        aria-label={words.dieGone(colour)}
      />
    );
  const sent = sentWith(asking, colour, wording);
  const label = `${words.die(colour, value)}${sent && `. ${sent}`}`;
  // A die that cannot be taken can still be lifted, to show why.
  const refusal = asking?.unavailable.find(({ action }) => action === `plunder ${colour}`);
  const die = <Die colour={colour} value={value} />;
  return (
    <div class={css.diePlace} data-part="die-place" data-spot={spot}>
      {asking?.question.kind === "die" ? (
        <button
          type="button"
          data-die={refusal ? undefined : colour}
          aria-label={refusal ? `${label}. ${wording.refusal(refusal)}` : label}
          aria-pressed={asking.die === colour}
          onClick={() => asking.pickDie(colour)}
        >
          {die}
          {sent && <Sends />}
        </button>
      ) : (
        <div role="img" aria-label={label}>
          {die}
        </div>
      )}
    </div>
  );
}

function Stock({ colour, cards, cubes }: { colour: Colour; cards: number; cubes: number }) {
  const { words } = useWording();
  const [inDeck, inReserve] = [words.inDeck(colour, cards), words.inReserve(colour, cubes)];
  return (
    <div class={css.stock}>
      <span data-spot={`deck ${colour}`} data-low={fewCards(cards)} role="img" aria-label={inDeck} title={inDeck}>
        <CardBack deck={colour} />
        {cards}
      </span>
      <span
        data-spot={`reserve ${colour}`}
        data-low={fewCubes(cubes)}
        role="img"
        aria-label={inReserve}
        title={inReserve}
      >
        <Cube colour={colour} />
        {cubes}
      </span>
      <small aria-hidden="true">{words.decks[colour]}</small>
    </div>
  );
}

/** The middle of the table: for each colour, its die, its deck and its reserve. */
export function Supply({ board, lastRound }: { board: Board; lastRound?: Ending | null }) {
  const wording = useWording();
  const { words } = wording;
  const low = COLOURS.some((colour) => fewCards(board.decks[colour]) || fewCubes(board.reserve[colour]));
  return (
    <section class={css.supply} aria-label={words.dice} data-spot="dice">
      <Steppe progress={board.turn / 4} />
      <div class={css.supplyHead}>
        <p class={css.round} data-part="round">
          <b>{words.round(board.round)}</b>
          {board.round > 0 && !board.over && ` · ${words.turn(board.turn + 1)}`}
        </p>
        {low && !lastRound && !board.over ? (
          <p class={`${css.legend} ${css.endNear}`} title={words.howItEnds}>
            <Icon name="last" />
            {words.endIsNear}
          </p>
        ) : (
          <p class={css.legend} aria-hidden="true">
            <span class={cardCss.back} data-part="card-back" data-hue="any" />
            {words.cardsLeft}
            <Cube colour="any" />
            {words.cubesLeft}
          </p>
        )}
      </div>
      <div class={css.colours} key={board.round}>
        {COLOURS.map((colour, index) => (
          <div key={colour} style={{ "--from-right": COLOURS.length - 1 - index }}>
            <DiePlace colour={colour} value={board.dice[colour]} />
            <Stock colour={colour} cards={board.decks[colour] ?? 0} cubes={board.reserve[colour] ?? 0} />
          </div>
        ))}
      </div>
      {lastRound && !board.over && (
        <p class={css.lastRound} role="status">
          <Icon name="last" />
          {words.labelled(lastRound.certain ? words.lastRound : words.maybeLastRound, wording.ending(lastRound))}
        </p>
      )}
    </section>
  );
}
