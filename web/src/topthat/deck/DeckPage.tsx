import "../solo/play.css";
import "../solo/menus.css";
import "./deck.css";
import type { GameOptions } from "../../shell/game";
import { useLoaded } from "../../shell/loading";
import { navigate } from "../../shell/router";
import { readSetting, useSetting, writeSetting } from "../../shell/setting";
import { Share } from "../../shell/share/Share";
import { Glyph } from "../art/Glyph";
import { Card } from "../Card";
import { isCard, MAX_DIFFICULTY } from "../pieces";
import { soloApi } from "../solo/api";
import { StarsField, useStars } from "../stars";
import { useTopThatWords } from "../words";
import { Composer } from "./Composer";
import { deckAddress, useOwnDeck } from "./own";
import { useDeckWords } from "./words";

export function DeckPage() {
  const words = useDeckWords();
  const game = useTopThatWords();
  const stars = useStars();
  const { cards, isLinked, unread, change, adopt } = useOwnDeck();
  const [draft, setDraft] = useSetting("topthat.card", "");
  const puzzles = useLoaded(cards.join() + stars, () => soloApi.solutions(cards, stars)).value;
  const playable = cards.filter((_, at) => puzzles?.[at]);

  function race() {
    if (playable.length === 0) return;
    const options = readSetting<GameOptions>("options.topthat", {});
    writeSetting("options.topthat", { ...options, deck: playable, stars });
    navigate("new/topthat");
  }

  /** It goes back to the composer, from where one tap restores it. */
  function takeBack(card: string) {
    change(cards.filter((each) => each !== card));
    setDraft(card);
  }

  return (
    <div class="solo-menu tt-own">
      <h1>{words.title}</h1>
      {isLinked && (
        <div class="shell-note">
          <p>
            {words.linked} {unread > 0 && words.unread(unread)}
          </p>
          <button type="button" class="button" onClick={adopt}>
            {words.keep}
          </button>
        </div>
      )}
      <Composer
        card={isCard(draft) ? draft : ""}
        deck={cards}
        onChange={setDraft}
        onAdd={() => change([...cards, draft])}
      />
      <StarsField />
      <h2 aria-live="polite">{words.deck(cards.length)}</h2>
      {cards.length === 0 ? (
        <p>{words.none}</p>
      ) : (
        <>
          <div class="shell-row">
            <button type="button" class="button primary" aria-disabled={playable.length === 0} onClick={race}>
              {words.race}
            </button>
            <a class="button" href={deckAddress("print", cards, stars)}>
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
          <Share path={deckAddress("deck", cards, stars)} label={words.link} beside={() => words.scan} />
        </>
      )}
    </div>
  );
}
