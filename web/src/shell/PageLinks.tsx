import { GAMES, type GameName, pagesOf } from "./games";
import { LineIcon } from "./Icon";
import { useLanguage } from "./i18n";
import { useShellWords } from "./words";

export function PageLinks({ game }: { game: GameName }) {
  const words = useShellWords();
  const language = useLanguage();
  const pages = pagesOf(game).flatMap(({ icon, ...page }) => (icon ? [{ icon, ...page }] : []));
  if (pages.length === 0) return null;
  return (
    <nav class="shell-links" aria-label={words.moreOf(GAMES[game].title)}>
      {pages.map(({ path, label, icon }) => (
        <a key={path} class="button quiet" href={`${game}/${path}`}>
          <LineIcon path={icon} />
          {label[language]}
        </a>
      ))}
    </nav>
  );
}
