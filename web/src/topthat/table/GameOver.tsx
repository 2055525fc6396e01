import type { ComponentChildren } from "preact";
import { Person, WithFaces } from "../../play/Person";
import { Glyph } from "../art/Glyph";
import { Card } from "../Card";
import { useTopThatWords } from "../i18n/table";
import { gameHeadline, roundHeadline } from "./headlines";
import type { Props } from "./props";
import { Stacks } from "./RoundResult";
import { CardsWon, FEW } from "./Scores";
import css from "./table.module.css";

function bestTime(log: Props["log"], seat: number): number | undefined {
  const times = log
    .flatMap(({ events }) => events)
    .filter((event) => event.type === "round_ended")
    .flatMap(({ calls, rulings = [] }) => [
      ...calls.filter(({ faults }) => faults.length === 0),
      ...rulings.filter(({ right }) => right),
    ])
    .filter((call) => call.seat === seat)
    .map((call) => call.elapsed_ms);
  return times.length > 0 ? Math.min(...times) : undefined;
}

function Ranking({ view, people, log }: Props) {
  const words = useTopThatWords();
  const ranked = view.seats
    .map((seat, index) => ({ ...seat, index, best: bestTime(log, index), wins: view.winners.includes(index) }))
    .sort((a, b) => Number(a.resigned) - Number(b.resigned) || b.cards - a.cards);
  const isShort = ranked.length > FEW;
  return (
    <ol class={css.ranking} aria-label={words.scores} data-many={isShort}>
      {ranked.map(({ index, cards, best, wins, resigned }) => (
        <li key={index} data-wins={wins}>
          <span>{wins && <Glyph name="crown" />}</span>
          <Person who={people[index]} />
          <small class={isShort ? "visually-hidden" : undefined}>
            {resigned ? words.seat.resigned : best !== undefined && words.bestTime(words.seconds(best))}
          </small>
          <CardsWon cards={cards} target={view.target} isShort={isShort} scoring={view.scoring} />
        </li>
      ))}
    </ol>
  );
}

function Final({ children, ...props }: Props & { children?: ComponentChildren }) {
  const { ending, target, outcome, winners, scoring } = props.view;
  const words = useTopThatWords();
  const endings = { ...words.ending, ...(scoring === "everyone" && words.everyone.endings) };
  return (
    <section class={css.final}>
      <header>
        <h2>
          {winners.some((seat) => props.you.seats.includes(seat)) && <Glyph name="crown" />}
          <WithFaces people={props.people}>{gameHeadline(props, words)}</WithFaces>
        </h2>
        <p class={css.note}>
          {ending === "target" ? endings.target(target ?? 0) : ending && endings[ending]}
          {ending === "deck" && outcome && <span>{words.onLastCard(roundHeadline(outcome, props, words))}</span>}
        </p>
      </header>
      <Ranking {...props} />
      {children}
    </section>
  );
}

/** With two sides, the far one gets the result too, in place of the last card. */
export function GameOver({ isTwoSided, ...props }: Props & { isTwoSided: boolean }) {
  const { card, outcome } = props.view;
  const words = useTopThatWords();
  return (
    <div class={css.over} data-two-sided={isTwoSided}>
      {isTwoSided && (
        <div data-turned="true" aria-hidden="true">
          <Final {...props} />
        </div>
      )}
      <Final {...props}>
        <div class={css.after}>{props.after}</div>
      </Final>
      {card && outcome && !isTwoSided && (
        <section class={css.last} aria-label={words.lastCard}>
          <Card card={card} />
          <Stacks {...props} outcome={outcome} seats={props.you.seats} />
        </section>
      )}
    </div>
  );
}
