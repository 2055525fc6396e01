import { useState } from "preact/hooks";
import type { Past, PastGame, RoomInfo } from "../../../generated/rooms";
import { ActionButton } from "../../../kit/ActionButton";
import { useLanguage } from "../../../kit/i18n";
import { useShellWords } from "../../../kit/i18n/shell";
import { Name } from "../../../kit/Name";
import { call } from "../../../link/call";
import { GAMES, type GameName } from "../../games";
import { useRoomWords } from "../../i18n/room";
import { BOT, usePeopleOf } from "../../names";
import { useMemberName } from "../memberName";
import { signed } from "./Ranking";
import css from "./standings.module.css";

const AT_FIRST = 3;
const AT_A_TIME = 20;

export function loadPast({ id }: RoomInfo, game: GameName, before?: number): Promise<Past> {
  return call("GET rooms/{id}/games", { id, game, before });
}

function Game({ info, past, replay }: { info: RoomInfo; past: PastGame; replay: string | undefined }) {
  const words = useRoomWords();
  const shell = useShellWords();
  const nameOf = useMemberName(info);
  const bots = usePeopleOf()(past.seats.map(({ bot }) => (bot ? BOT : { name: null, twin: 1, face: null })));
  const date = new Intl.DateTimeFormat(useLanguage(), { dateStyle: "medium", timeStyle: "short" }).format(past.at_ms);
  const seats = past.seats
    .map((seat, at) => ({ ...seat, at }))
    .sort((a, b) => Number(b.won) - Number(a.won) || Number(a.resigned) - Number(b.resigned) || b.score - a.score);
  return (
    <li>
      <div>
        <span class="shell-hint">{date}</span>
        {replay && (
          <a href={replay} aria-label={`${words.replay}, ${date}`}>
            {words.replay}
          </a>
        )}
      </div>
      <ol>
        {seats.map(({ at, member, bot, score, won, resigned, change }) => (
          <li key={at} data-won={won}>
            <Name>{bot ? bots[at]?.name : nameOf(member)}</Name>
            <small>{won ? words.won : resigned && shell.tags.resigned}</small>
            <b>{String(score).replace("-", "−")}</b>
            <small data-up={change > 0}>{change !== 0 && signed(change)}</small>
          </li>
        ))}
      </ol>
    </li>
  );
}

/** `latest` is the first page. Older ones are fetched as they are asked for. */
export function PastGames({ info, game, latest }: { info: RoomInfo; game: GameName; latest: Past }) {
  const words = useRoomWords();
  const [older, setOlder] = useState<Past[]>([]);
  const [count, setCount] = useState(AT_FIRST);
  const pages = [latest, ...older];
  const games = pages.flatMap((page) => page.games);
  const kept = pages.flatMap((page) => page.kept);
  const hasMore = pages.at(-1)?.more;
  const replayOf = GAMES[game].replay ?? ((table: string) => `t/${table}`);
  async function showMore() {
    if (hasMore && count + AT_A_TIME > games.length)
      setOlder([...older, await loadPast(info, game, games.at(-1)?.number)]);
    setCount(count + AT_A_TIME);
  }
  return (
    <>
      <h3>{words.pastGames}</h3>
      <ol class={css.past} aria-label={words.pastGames}>
        {games.slice(0, count).map((past) => (
          <Game
            key={past.number}
            info={info}
            past={past}
            replay={kept.includes(past.table) ? replayOf(past.table) : undefined}
          />
        ))}
      </ol>
      {(hasMore || count < games.length) && <ActionButton action={showMore}>{words.earlier}</ActionButton>}
    </>
  );
}
