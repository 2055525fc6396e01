import { Frame } from "./Frame";
import type { ExtraPage } from "./game";
import { GAMES, type GameName, pagesOf, useGameModule } from "./games";
import { Icon } from "./Icon";
import { useLanguage } from "./i18n";
import { useLoaded } from "./loading";
import { Failure, NotFound, Waiting } from "./Notices";
import { PageLinks } from "./PageLinks";
import { goBack } from "./router";
import { useShellWords } from "./words";

function RulesPage({ game }: { game: GameName }) {
  const words = useShellWords();
  const { value: module, problem } = useGameModule(game);
  const title = words.rulesOf(GAMES[game].title);
  if (problem) return <Failure problem={problem} />;
  return (
    <Frame title={title}>
      {module ? (
        <>
          <div class="shell-headline">
            <h1>{title}</h1>
            <a class="button primary" href={`new/${game}`}>
              {words.play}
            </a>
          </div>
          <PageLinks game={game} />
          <article class="panel">
            <module.Rules />
          </article>
        </>
      ) : (
        <Waiting />
      )}
    </Frame>
  );
}

function Extra({ game, page }: { game: GameName; page: ExtraPage }) {
  const words = useShellWords();
  const language = useLanguage();
  const { value: Page, problem } = useLoaded(page.path, page.load);
  if (problem) return <Failure problem={problem} />;
  const back = (
    <button type="button" class="button quiet" aria-label={words.goBack} onClick={goBack}>
      <Icon name="back" />
      <span class="shell-optional">{words.goBack}</span>
    </button>
  );
  return (
    <Frame title={`${page.label[language]} · ${GAMES[game].title}`} tools={back} layout="stage">
      {Page ? <Page /> : <Waiting />}
    </Frame>
  );
}

/** A game's rules, or one of its other pages. */
export function GamePage({ game, page }: { game: GameName; page: string }) {
  if (page === "rules") return <RulesPage game={game} />;
  const extra = pagesOf(game).find(({ path }) => path === page);
  return extra ? <Extra game={game} page={extra} /> : <NotFound />;
}
