import { useRef } from "preact/hooks";
import { ago } from "../../kit/duration";
import { Frame } from "../../kit/Frame";
import { useLanguage } from "../../kit/i18n";
import { type ShellWords, useShellWords } from "../../kit/i18n/shell";
import { isolate } from "../../kit/Name";
import { FormProblem } from "../../kit/Problem";
import { forgetVisit, keptVisits, rememberVisit } from "../../link/device";
import gameLinkCss from "../../play/gameLink.module.css";
import { GAMES, isGame } from "../../play/games";
import { Waiting } from "../../play/Notices";
import { usePeopleOf } from "../../play/names";
import { People } from "../../play/Person";
import { Transfer } from "../../play/progress/Transfer";
import { RemoveButton } from "../../play/setup/controls";
import css from "./home.module.css";
import { byUrgency, needsMe, type Played, usePlayed } from "./played";

const ON_HOME_PAGE = 2;

function standing(played: Played, names: string[], words: ShellWords): string {
  const { status, result, to_move, mine, myTurn, hasMoved } = played;
  if (hasMoved && !result) return words.standing.moved;
  if (status === "lobby") return words.standing.lobby;
  if (played.isMinded) return words.minded;
  if (myTurn) return words.yourTurn;
  if (!result) return to_move === null ? words.standing.playing : words.standing.turnOf(names[to_move] ?? "");
  const { winners } = result;
  if (winners.length === 0) return words.standing.over;
  if (mine.length === 1 && winners.join() === mine.join()) return words.standing.youWon;
  return words.standing.won(winners.map((seat) => names[seat]).join(", "), winners.length);
}

function GameLink({ played }: { played: Played }) {
  const words = useShellWords();
  const language = useLanguage();
  const { id, game, seats, played_ms } = played;
  const people = usePeopleOf()(seats);
  if (!isGame(game)) return null;
  const { title, Cover } = GAMES[game];
  const names = people.map(({ name }) => isolate(name));
  return (
    <a class={gameLinkCss.game} href={`t/${id}`} data-turn={needsMe(played)}>
      <Cover />
      <div>
        <strong>
          {title} · {standing(played, names, words)}
        </strong>
        <div>
          <People people={people.filter((_, seat) => seats[seat]?.kind !== "open")}>
            {ago((Date.now() - played_ms) / 1000, language)}
          </People>
        </div>
      </div>
    </a>
  );
}

/** The way back to the games that most need it. */
export function RunningGames() {
  const words = useShellWords();
  const all = usePlayed().value ?? [];
  if (all.length === 0) return null;
  const running = all
    .filter(({ status }) => status !== "over")
    .filter((each, at) => needsMe(each) || at < ON_HOME_PAGE);
  return (
    <nav class={css.running} aria-label={words.yourGames}>
      {running.map((played) => (
        <GameLink key={played.id} played={played} />
      ))}
      <a class={css.all} href="games">
        {words.allGames(all.length)}
      </a>
    </nav>
  );
}

/** A removed game keeps its row while the page is open, so that nothing moves and it can be brought back. */
function Row({ played, isListed }: { played: Played; isListed: boolean }) {
  const words = useShellWords();
  const { id, mine, moved } = played;
  return (
    <li class={`shell-row ${css.row}`}>
      {played.isDealt ? (
        <GameLink played={played} />
      ) : isListed ? (
        <>
          <GameLink played={played} />
          <RemoveButton label={words.forget} onClick={() => forgetVisit(id)} />
        </>
      ) : (
        <p role="status">
          <button
            type="button"
            class="button"
            onClick={() => rememberVisit({ id, seats: mine, version: Math.max(...moved) })}
          >
            {words.bringBack}
          </button>
          {words.forgotten}
        </p>
      )}
    </li>
  );
}

function Shelf({ title, games }: { title: string; games: Played[] }) {
  const visits = keptVisits.value;
  if (games.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="shell-seats">
        {games.map((played) => (
          <Row key={played.id} played={played} isListed={visits.some(({ id }) => id === played.id)} />
        ))}
      </ul>
    </section>
  );
}

export function YourGames() {
  const words = useShellWords();
  const { value, problem } = usePlayed();
  const seen = useRef(new Map<string, Played>()).current;
  for (const played of value ?? []) seen.set(played.id, played);
  const all = value && [...seen.values()].sort(byUrgency);
  return (
    <Frame title={words.yourGames} heading={words.yourGames} layout="form">
      <FormProblem problem={problem} />
      {!all && !problem && <Waiting />}
      <Shelf title={words.running} games={all?.filter(({ status }) => status !== "over") ?? []} />
      <Shelf title={words.finished} games={all?.filter(({ status }) => status === "over") ?? []} />
      <Transfer />
      <div class="shell-submit">
        {all?.length === 0 && <p>{words.noGames}</p>}
        <a class="button primary big" href=".">
          {words.anotherTable}
        </a>
      </div>
    </Frame>
  );
}
