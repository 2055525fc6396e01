import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Ruling } from "../../play/Ruling";
import { Icon, type IconName } from "../art/Icon";
import { useRulesWords } from "../i18n/rules";
import { Decks, RollFigure, WagonFigure } from "./figures";
import css from "./rules.module.css";
import { ExampleTable, PointsTable, SetupTable } from "./tables";

const ICONS = {
  setup: "reserve",
  round: "die",
  plunder: "plunder",
  wagons: "dispatch",
  draw: "draw",
  end: "most",
  corners: "warning",
  effects: "look",
} satisfies Record<string, IconName>;
type Topic = keyof typeof ICONS;
const TOPICS = Object.keys(ICONS) as Topic[];

function Items({ items }: { items: string[] }) {
  return (
    <ul>
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}

/** A ruling may stand inside a paragraph, so its own paragraphs are spans. */
function Lines({ lines }: { lines: string[] }) {
  return lines.map((line) => (
    <span key={line} class={css.line}>
      {line}
    </span>
  ));
}

function useBodies(): Record<Topic, ComponentChildren> {
  const { setup, round, plunder, wagons, draw, end, example, corners, effects } = useRulesWords();
  return {
    setup: (
      <>
        <p>{setup.text}</p>
        <Items items={setup.steps} />
        <Ruling>{setup.ruling}</Ruling>
        <SetupTable />
        <p>{setup.marks}</p>
      </>
    ),
    round: (
      <>
        <p>
          {round.roll} {round.turns}
        </p>
        <p>{round.order}</p>
        <p>{round.choice}</p>
        <RollFigure />
      </>
    ),
    plunder: (
      <>
        <p>{plunder.take}</p>
        <Items items={plunder.ways} />
        <p>{plunder.rest}</p>
        <Ruling>
          <Lines lines={plunder.rulings} />
        </Ruling>
      </>
    ),
    wagons: (
      <>
        <WagonFigure />
        <p>{wagons.full}</p>
        <p>{wagons.next}</p>
        <Ruling>{wagons.ruling}</Ruling>
      </>
    ),
    draw: (
      <>
        <p>{draw.text}</p>
        <Decks />
        <Ruling>
          <Lines lines={[draw.ruling, draw.raidRuling]} />
        </Ruling>
      </>
    ),
    end: (
      <>
        <p>{end.when}</p>
        <PointsTable />
        <p>{end.symbols}</p>
        <p>{end.winner}</p>
        <h3>{example.title}</h3>
        <ExampleTable />
      </>
    ),
    corners: (
      <Ruling>
        <Lines lines={corners.rulings} />
      </Ruling>
    ),
    effects: (
      <Ruling>
        <Lines lines={[effects.pack]} />
        {effects.words.map(({ word, text }) => (
          <span key={word} class={css.line}>
            <dfn>{word}</dfn> {text}
          </span>
        ))}
        <Lines lines={effects.rulings} />
      </Ruling>
    ),
  };
}

export function Rules() {
  const words = useRulesWords();
  const bodies = useBodies();
  const id = useId();
  // Not a link: `#…` would resolve against the page's base address and leave the table.
  const goTo = (topic: Topic) => {
    const heading = document.getElementById(`${id}-${topic}`);
    heading?.scrollIntoView();
    heading?.focus();
  };
  return (
    <div class={css.rules}>
      <p class={css.pitch}>{words.intro.pitch}</p>
      <nav aria-label={words.contents}>
        {TOPICS.map((topic) => (
          <button key={topic} type="button" class="button quiet" onClick={() => goTo(topic)}>
            <Icon name={ICONS[topic]} />
            {words[topic].title}
          </button>
        ))}
      </nav>
      <Ruling>{words.intro.ours}</Ruling>
      {TOPICS.map((topic) => (
        <section key={topic}>
          <h2 id={`${id}-${topic}`} tabIndex={-1}>
            <Icon name={ICONS[topic]} /> {words[topic].title}
          </h2>
          {bodies[topic]}
        </section>
      ))}
      <p class={css.credit}>{words.credit}</p>
    </div>
  );
}
