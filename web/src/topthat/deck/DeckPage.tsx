import * as v from "valibot";
import { useLoaded } from "../../kit/loading";
import { navigate } from "../../kit/router";
import { stored } from "../../kit/stored";
import { Transfer } from "../../play/progress/Transfer";
import { lastOptions } from "../../play/setup/plan";
import { Share } from "../../play/share/Share";
import { Glyph } from "../art/Glyph";
import { Card } from "../Card";
import { useDeckWords } from "../i18n/deck";
import { useTopThatWords } from "../i18n/table";
import { decks } from "../kept";
import { isCard, MAX_DIFFICULTY } from "../pieces";
import { soloApi } from "../solo/api";
import menusCss from "../solo/menus.module.css";
import { AgreedStars, StarsField } from "../stars";
import { Composer } from "./Composer";
import css from "./deck.module.css";
import { adopt, deckAddress, useOwnDeck } from "./own";
import { Shelf } from "./Shelf";

/** The card that is being made. */
const keptCard = stored("topthat.card", v.string(), "");

function Deck({ deck, linked, place, change, remove }: ReturnType<typeof useOwnDeck>) {
  const words = useDeckWords();
  const game = useTopThatWords();
  const { cards, stars } = deck;
  const { value: draft, set: setDraft } = keptCard;
  const puzzles = useLoaded(cards.join() + stars, () => soloApi.solutions(cards, stars)).value;
  const playable = cards.filter((_, at) => puzzles?.[at]);

  function race() {
    if (playable.length === 0) return;
    if (linked) decks.add([{ stars, cards }]);
    const options = lastOptions("topthat");
    options.set({ ...options.value, deck: playable, stars });
    navigate("new/topthat");
  }

  /** It goes back to the composer, from where one tap restores it. */
  function takeBack(card: string) {
    change({ cards: cards.filter((each) => each !== card) });
    setDraft(card);
  }

  return (
    <div class={`${menusCss.menu} ${css.own}`}>
      <h1>{words.title}</h1>
      {linked ? (
        <div class="shell-note">
          <p>
            {words.linked} {linked.unread > 0 && words.unread(linked.unread)}
          </p>
          <button type="button" class="button" onClick={() => adopt(linked)}>
            {words.keep}
          </button>
        </div>
      ) : (
        <Shelf place={place} onRemove={remove} />
      )}
      <Composer
        card={isCard(draft) ? draft : ""}
        deck={cards}
        onChange={setDraft}
        onAdd={() => change({ cards: [...cards, draft] })}
      />
      <StarsField onChange={(stars) => change({ stars })} />
      <h2 aria-live="polite">{words.deck(cards.length)}</h2>
      {cards.length === 0 ? (
        <p>{words.none}</p>
      ) : (
        <>
          <div class="shell-row">
            <button type="button" class="button primary" aria-disabled={playable.length === 0} onClick={race}>
              {words.race}
            </button>
            <a class="button" href={deckAddress("print", deck)}>
              {words.print}
            </a>
          </div>
          <ol>
            {cards.map((card, at) => {
              const puzzle = puzzles?.[at];
              return (
                <li key={card}>
                  <Card card={card} />
                  <small>
                    {puzzle ? game.difficulty(puzzle.difficulty, MAX_DIFFICULTY) : puzzles && words.setAside}
                  </small>
                  <button
                    type="button"
                    class="button icon"
                    aria-label={words.remove(at + 1)}
                    onClick={() => takeBack(card)}
                  >
                    <Glyph name="cross" />
                  </button>
                </li>
              );
            })}
          </ol>
          <Share path={deckAddress("deck", deck)} label={words.link} beside={() => words.scan} />
        </>
      )}
      <Transfer />
    </div>
  );
}

export function DeckPage() {
  const own = useOwnDeck();
  return (
    <AgreedStars.Provider value={own.deck.stars}>
      <Deck {...own} />
    </AgreedStars.Provider>
  );
}
