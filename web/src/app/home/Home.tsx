import { Frame } from "../../kit/Frame";
import { useWords } from "../../kit/i18n";
import { useShellWords } from "../../kit/i18n/shell";
import { can } from "../../link/way";
import { GAMES, type GameName, isGame } from "../../play/games";
import { PageLinks } from "../../play/PageLinks";
import { Keeping, MovingIn } from "../../play/site/Keeping";
import { Readiness } from "../../play/site/SiteNotes";
import { CodeForm } from "./CodeForm";
import { Errands } from "./Errands";
import { Garland } from "./Garland";
import css from "./home.module.css";
import { RunningGames } from "./YourGames";
import { YourRooms } from "./YourRooms";

function GameBox({ game }: { game: GameName }) {
  const words = useShellWords();
  const { title, Cover } = GAMES[game];
  const { pitch, facts, author } = useWords(GAMES[game].words);
  return (
    <article class={css.box}>
      <div class={css.lid}>
        <Cover />
        <h2>{title}</h2>
      </div>
      <p class={css.facts}>{facts}</p>
      <p class={css.pitch}>{pitch}</p>
      <div class={css.actions}>
        <a class="button primary big" href={`new/${game}`} aria-label={words.playGame(title)}>
          {words.play}
        </a>
        <a class="button big" href={`${game}/rules`} aria-label={words.rulesOf(title)}>
          {words.rules}
        </a>
      </div>
      <PageLinks game={game} />
      <p class={`${css.author} shell-hint`}>{author}</p>
    </article>
  );
}

export function Home() {
  const words = useShellWords();
  return (
    <Frame layout="home">
      <Garland />
      <div class={css.welcome}>
        <h1>{words.welcome}</h1>
        <p>{words.tagline}</p>
      </div>
      {can.playOffline && (
        <>
          <Readiness />
          <MovingIn />
        </>
      )}
      {can.invite && <CodeForm />}
      <Errands />
      <YourRooms />
      <RunningGames />
      <div class={css.table}>
        <div class={css.boxes}>
          {Object.keys(GAMES)
            .filter(isGame)
            .map((game) => (
              <GameBox key={game} game={game} />
            ))}
        </div>
      </div>
      {can.playOffline && <Keeping />}
    </Frame>
  );
}
