import { useLanguage } from "../../i18n";
import { useVisits } from "../device";
import { GAMES, isGame } from "../games";
import { isolate } from "../Name";
import { useShellWords } from "../words";

const SHOWN = 3;

/** The way back to the games that this device left unfinished. */
export function Visits() {
  const words = useShellWords();
  const language = useLanguage();
  const unfinished = useVisits().filter((visit) => visit.status !== "over");
  if (unfinished.length === 0) return null;
  const day = new Intl.DateTimeFormat(language, { day: "numeric", month: "short" });
  return (
    <ul class="home-visits" aria-label={words.yourGames}>
      {unfinished.slice(0, SHOWN).map(({ id, game, names, at }) => (
        <li key={id}>
          <a href={`t/${id}`}>
            <strong>{words.resume(isGame(game) ? GAMES[game].title : game)}</strong>
            <span class="shell-hint">
              {day.format(at)} · {names.map(isolate).join(", ")}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
