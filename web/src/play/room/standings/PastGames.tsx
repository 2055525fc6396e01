import type { Past, PastGame, PastSeat } from "../../../generated/rooms";
import { ActionButton } from "../../../kit/ActionButton";
import { useDates } from "../../../kit/i18n/dates";
import { useShellWords } from "../../../kit/i18n/shell";
import { GAMES, type GameName } from "../../games";
import { useRoomWords } from "../../i18n/room";
import { Person } from "../../Person";
import { act, hostHere, type RoomProps } from "../acting";
import { useRoomPeople } from "../people";
import roomCss from "../room.module.css";
import { signed } from "./Ranking";
import css from "./standings.module.css";

function Game({ room, past, replay }: RoomProps & { past: PastGame; replay: string | undefined }) {
  const words = useRoomWords();
  const shell = useShellWords();
  const { table, voided } = past;
  const host = hostHere(room);
  const people = useRoomPeople(room.info).seated(past.seats);
  const date = useDates({ dateStyle: "medium", timeStyle: "short" }).format(past.at_ms);
  const seats = past.seats
    .map((seat, at) => ({ ...seat, at }))
    .sort((a, b) => Number(b.won) - Number(a.won) || Number(a.resigned) - Number(b.resigned) || b.score - a.score);
  const tagOf = ({ minded, won, resigned }: PastSeat) =>
    minded ? words.minded : won ? words.won : resigned && shell.tags.resigned;
  return (
    <li data-voided={voided}>
      <div>
        <span class="shell-hint">
          {date} <strong role="status">{voided && words.voided}</strong>
        </span>
        {replay && (
          <a href={replay} aria-label={`${words.replay}, ${date}`}>
            {words.replay}
          </a>
        )}
      </div>
      <ol>
        {seats.map((seat) => (
          <li key={seat.at} data-won={seat.won}>
            <Person who={people[seat.at]} />
            <small>{tagOf(seat)}</small>
            <b>{String(seat.score).replace("-", "−")}</b>
            <small data-up={seat.change > 0}>{seat.change !== 0 && signed(seat.change)}</small>
          </li>
        ))}
      </ol>
      {host && (
        <ActionButton
          class={`quiet ${roomCss.aside}`}
          action={() => act(room.info, host, "void", { table, void: !voided })}
        >
          {voided ? words.restore : words.void}
          <span class="visually-hidden">, {date}</span>
        </ActionButton>
      )}
    </li>
  );
}

interface Props extends RoomProps {
  game: GameName;
  past: Past;
  count: number;
  showMore(): void;
}

export function PastGames({ room, game, past: { games, kept, more }, count, showMore }: Props) {
  const words = useRoomWords();
  const replayOf = GAMES[game].replay ?? ((table: string) => `t/${table}`);
  if (games.length === 0) return null;
  return (
    <>
      <h3>{words.pastGames}</h3>
      <ol class={css.past} aria-label={words.pastGames}>
        {games.slice(0, count).map((past) => (
          <Game
            key={past.table}
            room={room}
            past={past}
            replay={kept.includes(past.table) ? replayOf(past.table) : undefined}
          />
        ))}
      </ol>
      {(more || count < games.length) && (
        <button type="button" class="button" onClick={showMore}>
          {words.earlier}
        </button>
      )}
    </>
  );
}
