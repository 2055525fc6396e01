import { Name } from "../../shell/Name";
import { Glyph } from "../art/Glyph";
import { Card } from "../Card";
import { useTopThatWords } from "../words";
import { gameHeadline } from "./headlines";
import type { Props } from "./props";
import { Stacks } from "./RoundResult";
import { CardsWon } from "./Scores";

function bestTime(log: Props["log"], seat: number): number | undefined {
  const times = log
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.type === "round_ended" ? event.calls : []))
    .filter((call) => call.seat === seat && call.faults.length === 0)
    .map((call) => call.elapsed_ms);
  return times.length > 0 ? Math.min(...times) : undefined;
}

function Ranking({ view, names, log }: Props) {
  const words = useTopThatWords();
  const ranked = view.seats
    .map((seat, index) => ({ ...seat, index, best: bestTime(log, index), wins: view.winners.includes(index) }))
    .sort((a, b) => Number(a.resigned) - Number(b.resigned) || b.cards - a.cards);
  return (
    <ol class="tt-ranking" aria-label={words.scores}>
      {ranked.map(({ index, cards, best, wins, resigned }) => (
        <li key={index} data-wins={wins}>
          <span>{wins && <Glyph name="crown" />}</span>
          <Name>{names[index]}</Name>
          <small>{resigned ? words.seat.resigned : best !== undefined && words.bestTime(words.seconds(best))}</small>
          <CardsWon cards={cards} target={view.target} />
        </li>
      ))}
    </ol>
  );
}

export function GameOver(props: Props) {
  const { ending, target, card, outcome } = props.view;
  const words = useTopThatWords();
  return (
    <div class="tt-over">
      <section class="tt-final">
        <header>
          <h2>
            {props.view.winners.some((seat) => props.you.seats.includes(seat)) && <Glyph name="crown" />}
            {gameHeadline(props, words)}
          </h2>
          <p class="tt-note">
            {ending === "target" ? words.ending.target(target ?? 0) : ending && words.ending[ending]}
          </p>
        </header>
        <Ranking {...props} />
        <div class="tt-after">{props.after}</div>
      </section>
      {card && outcome && (
        <section class="tt-last" aria-label={words.lastCard}>
          <Card card={card} />
          <Stacks {...props} outcome={outcome} seats={props.you.seats} />
        </section>
      )}
    </div>
  );
}
