import { useState } from "preact/hooks";
import { useLanguage } from "../../../kit/i18n";
import { FormProblem } from "../../../kit/Problem";
import { linkTo } from "../../../link/call";
import { GAMES, type GameName, isGame } from "../../games";
import { useRoomWords } from "../../i18n/room";
import type { RoomProps } from "../acting";
import { Chart, MOST_CHARTED } from "./Chart";
import { EveningWinners } from "./EveningWinners";
import { PastGames } from "./PastGames";
import { PAGE, usePast } from "./past";
import { Ranking } from "./Ranking";
import css from "./standings.module.css";

function Switch<Value>(props: { choices: [Value, string][]; value: Value; onChange(value: Value): void }) {
  return (
    <div class={css.switch} data-repeats>
      {props.choices.map(([value, label]) => (
        <button key={label} type="button" aria-pressed={value === props.value} onClick={() => props.onChange(value)}>
          {label}
        </button>
      ))}
    </div>
  );
}

function HowItCounts({ room: { info } }: RoomProps) {
  const words = useRoomWords();
  const language = useLanguage();
  return (
    <details>
      <summary>{words.howTitle}</summary>
      <ul class={css.how}>
        {Object.entries(words.how).map(([key, sentence]) => (
          <li key={key}>{sentence}</li>
        ))}
      </ul>
      <div class="shell-after">
        {Object.entries(words.exports).map(([sheet, { label, file }]) => (
          <a
            key={sheet}
            class="button"
            {...linkTo(
              "GET rooms/{id}/{sheet}.csv",
              { id: info.id, sheet: sheet as keyof typeof words.exports, lang: language },
              file,
            )}
          >
            {label}
          </a>
        ))}
      </div>
    </details>
  );
}

function OfGame({ room, game, isEvening }: RoomProps & { game: GameName; isEvening: boolean }) {
  const words = useRoomWords();
  const { info } = room;
  const { past, problem, ...paging } = usePast(info, game);
  const evening = isEvening ? info.evening : null;
  const lines = (evening?.standings ?? info.standings)[game] ?? [];
  const mine = room.mine.map(({ member }) => member);
  const ranked = lines.map(({ member }) => member);
  const chosen = [...new Set([...ranked.filter((member) => mine.includes(member)), ...ranked])].slice(0, MOST_CHARTED);
  // By seniority, so that people keep their colours as the ranking changes.
  const charted = info.members.map(({ member }) => member).filter((member) => chosen.includes(member));
  const games = past?.games
    .slice(0, PAGE)
    .filter(({ at_ms, voided }) => !voided && at_ms >= (evening?.began_ms ?? 0))
    .reverse();
  return (
    <>
      {lines.length > 0 ? (
        <Ranking {...{ info, lines, mine, charted }} showsChange={evening !== null} />
      ) : (
        <p class="shell-hint">{words.notPlayed}</p>
      )}
      <FormProblem problem={problem} />
      {games && <Chart info={info} games={games} members={charted} />}
      {past && <PastGames {...{ room, game, past, ...paging }} />}
    </>
  );
}

export function Standings({ room }: RoomProps) {
  const words = useRoomWords();
  const { standings, evening, last_game, games_played, games_voided } = room.info;
  const [chosen, choose] = useState<GameName>();
  const [period, setPeriod] = useState<boolean>();
  const games = Object.keys(standings).filter(isGame);
  const game = chosen ?? games.find((each) => each === last_game) ?? games[0];
  const isEvening = period ?? evening?.is_now ?? false;
  return (
    <section class="panel shell-stack">
      <h2>{words.standings}</h2>
      {games_played + games_voided > 0 && game ? (
        <>
          <EveningWinners info={room.info} />
          <Switch<GameName> choices={games.map((each) => [each, GAMES[each].title])} value={game} onChange={choose} />
          <Switch<boolean>
            choices={[
              [true, evening?.is_now ? words.thisEvening : words.lastEvening],
              [false, words.allTime],
            ]}
            value={isEvening}
            onChange={setPeriod}
          />
          <OfGame key={game} {...{ room, game, isEvening }} />
          <HowItCounts room={room} />
        </>
      ) : (
        <p class="shell-hint">{words.noResults}</p>
      )}
    </section>
  );
}
