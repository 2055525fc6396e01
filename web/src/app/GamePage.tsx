import { Frame } from "../kit/Frame";
import { Icon } from "../kit/Icon";
import { useWords } from "../kit/i18n";
import { useShellWords } from "../kit/i18n/shell";
import { useLoaded } from "../kit/loading";
import { goBack } from "../kit/router";
import type { ExtraPage } from "../play/game";
import { GAMES, type GameName, useGameModule } from "../play/games";
import { Failure, Waiting } from "../play/Notices";
import { PageLinks } from "../play/PageLinks";

export function RulesPage({ game }: { game: GameName }) {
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

export function Extra({ game, path, page }: { game: GameName; path: string; page: ExtraPage }) {
  const words = useShellWords();
  const label = useWords(GAMES[game].words).pages[path];
  const { value: Page, problem } = useLoaded(path, page.load);
  if (problem) return <Failure problem={problem} />;
  const back = (
    <button type="button" class="button quiet" aria-label={words.goBack} onClick={goBack}>
      <Icon name="back" />
      <span class="shell-optional">{words.goBack}</span>
    </button>
  );
  return (
    <Frame title={`${label} · ${GAMES[game].title}`} tools={back} layout="stage">
      {Page ? <Page /> : <Waiting />}
    </Frame>
  );
}
