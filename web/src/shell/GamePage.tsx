import { Frame } from "./Frame";
import { GAMES, type GameName, useGameModule } from "./games";
import { Failure, NotFound, Waiting } from "./Notices";
import { useShellWords } from "./words";

/** A game's rules, or one of its own `pages`. */
export function GamePage({ game, page }: { game: GameName; page: string }) {
  const words = useShellWords();
  const { value: module, problem } = useGameModule(game);
  const { title } = GAMES[game];
  if (problem) return <Failure problem={problem} />;
  if (!module) {
    return (
      <Frame title={title}>
        <Waiting />
      </Frame>
    );
  }
  if (page === "rules") {
    return (
      <Frame title={words.rulesOf(title)}>
        <div class="shell-headline">
          <h1>{words.rulesOf(title)}</h1>
          <a class="button primary" href={`new/${game}`}>
            {words.play}
          </a>
        </div>
        <article class="panel">
          <module.Rules />
        </article>
      </Frame>
    );
  }
  const Page = module.pages && Object.hasOwn(module.pages, page) ? module.pages[page] : undefined;
  if (!Page) return <NotFound />;
  return (
    <Frame title={title} layout="stage">
      <Page />
    </Frame>
  );
}
