import type { PastGame, RoomInfo } from "../../../generated/rooms";
import { useDates } from "../../../kit/i18n/dates";
import { useRoomWords } from "../../i18n/room";
import type { Someone } from "../../names";
import { inColourOf } from "../../Person";
import { useRoomPeople } from "../people";
import css from "./standings.module.css";

/** As many as have a dash of their own. */
export const MOST_CHARTED = 7;

const [WIDTH, HEIGHT] = [340, 170];
const PLOT = { left: 38, right: WIDTH - 6, top: 8, bottom: HEIGHT - 22 };
const STEPS = [10, 25, 50, 100, 250, 500];

/** Blank for a member who has no line. */
export function Swatch({ series, who }: { series: number; who: Someone }) {
  return (
    <svg viewBox="0 0 22 6" class={css.swatch} aria-hidden="true">
      {series >= 0 && <path class={css.series} data-series={series} style={inColourOf(who)} d="M0 3h22" />}
    </svg>
  );
}

/** A member's rating before their first game here, and after each game from then on. */
function pointsOf(member: string, games: PastGame[]): [number, number][] {
  const points: [number, number][] = [];
  games.forEach(({ seats }, at) => {
    const seat = seats.find((each) => each.member === member);
    if (seat?.rating && points.length === 0) points.push([at, seat.rating - seat.change]);
    const rating = seat?.rating ?? points.at(-1)?.[1];
    if (rating !== undefined) points.push([at + 1, rating]);
  });
  return points;
}

/** Ratings from game to game, oldest first. The list of games holds the same figures as text. */
export function Chart({ info, games, members }: { info: RoomInfo; games: PastGame[]; members: string[] }) {
  const words = useRoomWords();
  const { who } = useRoomPeople(info);
  const day = useDates({ day: "numeric", month: "short" });
  const series = members.map((member) => pointsOf(member, games));
  const ratings = series.flat().map(([, rating]) => rating);
  if (ratings.length === 0) return null;
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((each) => (most - least) / each <= 4) ?? 1000;
  const [low, high] = [Math.ceil(least / step - 1) * step, Math.floor(most / step + 1) * step];
  const x = (at: number) => PLOT.left + ((PLOT.right - PLOT.left) * at) / games.length;
  const y = (rating: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (rating - low)) / (high - low);
  return (
    <svg class={css.chart} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={words.chart(games.length)}>
      {Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step).map((level) => (
        <g key={level} transform={`translate(0 ${y(level)})`}>
          <line x1={PLOT.left} x2={PLOT.right} />
          <text x={PLOT.left - 6} y="4" text-anchor="end">
            {level}
          </text>
        </g>
      ))}
      <text x={PLOT.left} y={HEIGHT - 4}>
        {day.format(games[0]?.at_ms)}
      </text>
      <text x={PLOT.right} y={HEIGHT - 4} text-anchor="end">
        {words.gamesLater(games.length)}
      </text>
      {series.map((points, index) => (
        <polyline
          key={index}
          class={css.series}
          data-series={index}
          style={inColourOf(who(members[index] ?? null))}
          points={points.map(([at, rating]) => `${x(at)},${y(rating)}`).join(" ")}
        />
      ))}
    </svg>
  );
}
