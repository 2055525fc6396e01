import { LineIcon } from "../kit/Icon";
import { useWords } from "../kit/i18n";
import { useShellWords } from "../kit/i18n/shell";
import { GAMES, type GameName } from "./games";

export function PageLinks({ game }: { game: GameName }) {
  const words = useShellWords();
  const labels = useWords(GAMES[game].words).pages;
  const pages = Object.entries(GAMES[game].pages).flatMap(([path, { icon }]) => (icon ? [{ path, icon }] : []));
  if (pages.length === 0) return null;
  return (
    <nav class="shell-links" aria-label={words.moreOf(GAMES[game].title)}>
      {pages.map(({ path, icon }) => (
        <a key={path} class="button quiet" href={`${game}/${path}`}>
          <LineIcon path={icon} />
          {labels[path]}
        </a>
      ))}
    </nav>
  );
}
