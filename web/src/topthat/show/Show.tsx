import { useRef } from "preact/hooks";
import type { View } from "../../generated/topthat";
import { useTelevisionWords } from "../../play/i18n/television";
import { WithFaces } from "../../play/Person";
import { Fitted } from "../../play/show/Fitted";
import { Podium } from "../../play/show/Podium";
import { placingsOf } from "../../play/show/placings";
import { Roll } from "../../play/show/Roll";
import hallCss from "../../play/show/show.module.css";
import { useShowWords } from "../i18n/show";
import { useTopThatWords } from "../i18n/table";
import { gameHeadline, roundHeadline } from "../table/headlines";
import { Pause } from "../table/Pause";
import { Prompt } from "../table/Prompt";
import { mayPause, type Props } from "../table/props";
import { Ready } from "../table/Ready";
import { Check } from "../table/real/Check";
import { Answers } from "./Answers";
import { Booth } from "./Booth";
import css from "./show.module.css";

/** A round's stacks stay through the countdown to the next, since there are many to look at. */
function useRoundOnShow(view: View): View {
  const last = useRef(view);
  if (view.phase !== "countdown" || !last.current.outcome) last.current = view;
  return last.current;
}

function Headline({ shown, ...props }: Props & { shown: View }) {
  const { view, people } = props;
  const words = useTopThatWords();
  const own = useShowWords();
  const { outcome, checking, scoring, target } = shown;
  function text(): string {
    if (outcome) return roundHeadline(outcome, props, words);
    if (target === null) return words.deckLeft(view.deck_left);
    return (scoring === "everyone" ? own.toPoints : own.toCards)(target);
  }
  if (checking) return <Check {...props} check={checking} />;
  return (
    <header class={css.headline}>
      <Fitted>
        <h2>
          <WithFaces people={people}>{text()}</WithFaces>
        </h2>
      </Fitted>
    </header>
  );
}

function Booths(props: Props & { shown: View }) {
  const { scores } = useTopThatWords();
  const count = props.view.seats.length;
  const rows = count <= 4 ? 1 : 2;
  const style = { "--columns": Math.ceil(count / rows), "--upright": Math.ceil(Math.sqrt(count * 0.6)) };
  return (
    <ol class={css.booths} aria-label={scores} style={style}>
      {props.view.seats.map((_, seat) => (
        <Booth key={seat} {...props} seat={seat} />
      ))}
    </ol>
  );
}

/** Real stacks are on the table, so the screen has the right ones to set beside them. */
function Solved({ view, people, shown }: Props & { shown: View }) {
  const placings = people.map((who, seat) => ({
    who,
    place: shown.outcome?.winner === seat ? 1 : undefined,
    figure: view.seats[seat]?.cards,
  }));
  return (
    <div class={css.solved}>
      <Answers stacks={shown.answers} />
      <Fitted largest={1.3}>
        <Roll placings={placings} />
      </Fitted>
    </div>
  );
}

function Round(props: Props) {
  const { view, material } = props;
  const words = useTopThatWords();
  const shown = useRoundOnShow(view);
  const { outcome } = shown;
  const isReal = view.pieces === "real";
  return (
    <div class={css.round}>
      <div class={css.dealer}>
        <Prompt view={view} seats={[]} maxDifficulty={material.max_difficulty} isTwoSided={false}>
          {mayPause(props) && view.winners.length === 0 && <Pause {...props} />}
        </Prompt>
        {outcome?.winner === null && !isReal && <Answers stacks={[outcome.stack]} caption={words.rightStack} />}
      </div>
      <Ready {...props} seats={[]} />
      <Headline {...props} shown={shown} />
      {outcome && isReal ? <Solved {...props} shown={shown} /> : <Booths {...props} shown={shown} />}
    </div>
  );
}

function Final(props: Props) {
  const { view, people, after } = props;
  const words = useTopThatWords();
  const { points } = useTelevisionWords();
  const finishers = view.seats.flatMap(({ cards, resigned }, seat) =>
    people[seat] ? { who: people[seat], score: cards, won: view.winners.includes(seat), resigned } : [],
  );
  return (
    <div class={css.final}>
      <Fitted largest={1.8}>
        <h2>{gameHeadline(props, words)}</h2>
        <Podium placings={placingsOf(finishers, points)} />
      </Fitted>
      {after}
    </div>
  );
}

/** A race for those who only watch it, made to be read from a sofa. */
export function Show(props: Props) {
  return <div class={hallCss.hall}>{props.view.phase === "over" ? <Final {...props} /> : <Round {...props} />}</div>;
}
