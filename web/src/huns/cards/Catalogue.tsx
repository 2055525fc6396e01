import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CardFace, Colour, Material } from "../../generated/huns";
import type { Language } from "../../kit/i18n";
import { Icon } from "../art/Icon";
import { Wagon } from "../art/Wagon";
import { Card } from "../card/Card";
import { DECK_ICONS } from "../card/signs";
import { useCatalogueWords } from "../i18n/catalogue";
import { COLOURS, emptySlots } from "../model";
import { Switch } from "../score/Switch";
import { useNewWording } from "../wording";
import css from "./cards.module.css";
import { Legend } from "./Legend";
import { matches } from "./search";

type Shelf = Colour | "wagons";

const SHELVES: Shelf[] = [...COLOURS, "wagons"];
const ICONS = { ...DECK_ICONS, wagons: "wagon" } as const;

interface Props {
  material: Material;
  /** Of each deck's heading. */
  level: "h2" | "h3";
  /** Of the cards, when it is not the reader's. */
  language?: Language;
  /** What to add beneath a card. */
  under?(face: CardFace): ComponentChildren;
  /** One more filter. */
  children?: ComponentChildren;
}

/** Every card and wagon of one game, by deck. */
export function Catalogue({ material, level: Heading, language: chosen, under, children }: Props) {
  const wording = useNewWording(material, []);
  const words = useCatalogueWords();
  const [query, setQuery] = useState("");
  const [only, setOnly] = useState<Shelf | "all">("all");
  const language = chosen ?? wording.language;
  const titles = { ...wording.words.decks, wagons: words.wagons };
  const shelves = SHELVES.filter((shelf) => only === "all" || only === shelf);
  const cards = material.cards.filter(
    ({ deck, names, text, wording: own }) =>
      shelves.includes(deck) && matches(query, names[language], text[language], own?.[language] ?? "", titles[deck]),
  );
  const wagons = material.wagons.filter((wagon) => shelves.includes("wagons") && matches(query, wording.wagon(wagon)));

  function itemsOn(shelf: Shelf) {
    if (shelf === "wagons") {
      return wagons.map((wagon, index) => (
        <li key={index}>
          <span role="img" aria-label={wording.wagon(wagon)}>
            <Wagon symbol={wagon.symbol} slots={emptySlots(wagon)} />
          </span>
        </li>
      ));
    }
    return cards
      .filter(({ deck }) => deck === shelf)
      .map((face) => (
        <li key={face.id}>
          <Card face={face} size="full" language={chosen} />
          {face.min_players > 2 && <small>{words.fromPlayers(face.min_players)}</small>}
          {under?.(face)}
        </li>
      ));
  }

  const options = SHELVES.map((shelf): [Shelf, ComponentChildren] => [
    shelf,
    <>
      <Icon name={ICONS[shelf]} />
      <span class={css.shelfName}>{titles[shelf]}</span>
    </>,
  ]);
  return (
    <div class={css.catalogue}>
      <div class={css.filters} data-part="filters">
        <input
          type="search"
          class="input"
          placeholder={words.search}
          aria-label={words.search}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          // The list can open inside a form, which Enter must not send.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        {children}
      </div>
      <Switch<Shelf | "all">
        label={words.deck}
        options={[["all", words.all], ...options]}
        value={only}
        onChange={setOnly}
      />
      <Legend />
      <p class="shell-hint" role="status">
        {words.found(cards.length, wagons.length)}
      </p>
      {shelves.map((shelf) => {
        const items = itemsOn(shelf);
        return (
          items.length > 0 && (
            <section key={shelf} data-shelf={shelf}>
              <Heading>
                <Icon name={ICONS[shelf]} /> {titles[shelf]}
              </Heading>
              <p class="shell-hint">{words.about[shelf]}</p>
              <ul>{items}</ul>
            </section>
          )
        );
      })}
    </div>
  );
}
