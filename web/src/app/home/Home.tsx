import "./home.css";
import { Frame } from "../../kit/Frame";
import { useWords } from "../../kit/i18n";
import { useShellWords } from "../../kit/i18n/shell";
import { can } from "../../link/way";
import { GAMES, type GameName, isGame } from "../../play/games";
import { useSiteWords } from "../../play/i18n/site";
import { PageLinks } from "../../play/PageLinks";
import { Keeping, MovingIn } from "../../play/site/Keeping";
import { NeedsServer, Readiness } from "../../play/site/SiteNotes";
import { CodeForm } from "./CodeForm";
import { Garland } from "./Garland";
import { RunningGames } from "./YourGames";
import { YourRooms } from "./YourRooms";

function GameBox({ game }: { game: GameName }) {
  const words = useShellWords();
  const { title, Cover } = GAMES[game];
  const { pitch, facts, author } = useWords(GAMES[game].words);
  return (
    <article class="home-box">
      <div class="home-lid">
        <Cover />
        <h2>{title}</h2>
      </div>
      <p class="home-facts">{facts}</p>
      <p class="home-pitch">{pitch}</p>
      <div class="home-actions">
        <a class="button primary big" href={`new/${game}`} aria-label={words.playGame(title)}>
          {words.play}
        </a>
        <a class="button big" href={`${game}/rules`} aria-label={words.rulesOf(title)}>
          {words.rules}
        </a>
      </div>
      <PageLinks game={game} />
      <p class="home-author shell-hint">{author}</p>
    </article>
  );
}

export function Home() {
  const { friends } = useSiteWords();
  const words = useShellWords();
  return (
    <Frame layout="home">
      <Garland />
      <div class="home-welcome">
        <h1>{words.welcome}</h1>
        <p>{words.tagline}</p>
      </div>
      {can.playOffline && (
        <>
          <Readiness />
          <MovingIn />
        </>
      )}
      {can.invite ? <CodeForm /> : <NeedsServer>{friends}</NeedsServer>}
      <YourRooms />
      <RunningGames />
      <div class="home-table">
        <div class="home-boxes">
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
