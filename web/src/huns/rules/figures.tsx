import { Cube } from "../art/Cube";
import { Die } from "../art/Die";
import { Icon, type IconName } from "../art/Icon";
import { type Slot, Wagon } from "../art/Wagon";
import { useRulesWords } from "../i18n/rules";
import { COLOURS, type Colour } from "../model";
import css from "./rules.module.css";

const ROLL: Record<Colour, number> = { blue: 1, red: 3, green: 2, black: 1, yellow: 2 };

const NEARLY_FULL: Slot[] = [
  { colour: "blue", cube: "blue" },
  { colour: "blue", cube: "blue" },
  { colour: "red", cube: "red" },
  { colour: "red", cube: null },
  { colour: "green", cube: "green" },
];

const DECK_ICONS: Record<Colour, IconName> = {
  blue: "equipment",
  red: "raid",
  green: "mercenary",
  black: "curse",
  yellow: "treasure",
};

function DeckCard({ colour }: { colour: Colour }) {
  return (
    <span class={css.card} data-hue={colour}>
      <Icon name={DECK_ICONS[colour]} />
    </span>
  );
}

export function RollFigure() {
  return (
    <figure>
      <div class={css.dice}>
        {COLOURS.map((colour) => (
          <span key={colour} class={colour === "red" ? css.taken : undefined}>
            <Die colour={colour} value={ROLL[colour]} />
          </span>
        ))}
      </div>
      <div class={css.choice} aria-hidden="true">
        <span>
          <Cube colour="red" />
          <Cube colour="red" />
          <Cube colour="red" />
        </span>
        /
        <span>
          <DeckCard colour="red" />
          <DeckCard colour="red" />
          <DeckCard colour="red" />
        </span>
      </div>
      <figcaption>{useRulesWords().round.figure}</figcaption>
    </figure>
  );
}

export function WagonFigure() {
  return (
    <figure>
      <div class={css.wagon}>
        <Wagon symbol="horse" slots={NEARLY_FULL} />
      </div>
      <figcaption>{useRulesWords().wagons.figure}</figcaption>
    </figure>
  );
}

export function Decks() {
  const { decks } = useRulesWords().draw;
  return (
    <ul class={css.decks}>
      {COLOURS.map((colour) => (
        <li key={colour}>
          <DeckCard colour={colour} />
          <p>
            <strong>{decks[colour].name}</strong> ({decks[colour].colour}). {decks[colour].text}
          </p>
        </li>
      ))}
    </ul>
  );
}
