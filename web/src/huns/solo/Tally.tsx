import "./solo.css";
import { useLayoutEffect } from "preact/hooks";
import type { TableInfo, You } from "../../generated/tables";
import { ActionButton } from "../../shell/ActionButton";
import { useLevelName } from "../../shell/setup/levels";
import { signed } from "../model";
import { DAILY_RIVALS, DailyLine } from "./DailyLine";
import { addProgress, type Progress, useProgress } from "./progress";
import { fairOpponent, isLevel, ratingAfter } from "./rating";
import { playBots } from "./starting";
import { useSoloWords } from "./words";

interface Props {
  table: TableInfo;
  you: You;
}

const shortId = ({ id }: TableInfo) => id.slice(0, 8);

/** What a finished game adds, if this device played it alone against our bots. */
function gainOf({ table, you }: Props): Partial<Progress> | undefined {
  const { seats, result, options } = table;
  const [me = -1] = you.seats;
  const levels = seats.filter((_, seat) => seat !== me).map(({ kind, bot }) => (kind === "bot" ? bot : null));
  if (!result || me < 0 || !levels.every(isLevel)) return undefined;
  const points = result.scores[me] ?? 0;
  const theirs = result.scores.filter((_, seat) => seat !== me);
  const results = theirs.map((other) => (seats[me]?.resigned ? 0 : (1 + Math.sign(points - other)) / 2));
  const at_ms = Date.now();
  if (typeof options.daily !== "string") {
    return { games: [{ id: shortId(table), at_ms, against: levels.map((level, at) => [level, results[at] ?? 0]) }] };
  }
  const place = 1 + results.filter((each) => each === 0).length;
  return levels.join() === DAILY_RIVALS.join()
    ? { dailies: [{ day: options.daily, at_ms, points, place }] }
    : undefined;
}

/** Counts a game as soon as it is over, whether or not its result is looked at. */
export function useTally(props: Props): void {
  useLayoutEffect(() => {
    const gain = gainOf(props);
    if (gain) addProgress(gain);
  }, [props.table.status, props.you.seats.join()]);
}

/** Under a lone player's result: the day's line to share, or the new rating and whom to play next. */
export function Tally({ table }: Pick<Props, "table">) {
  const words = useSoloWords();
  const nameOf = useLevelName("huns");
  const { games, dailies } = useProgress();
  const daily = dailies.find(({ day }) => day === table.options.daily);
  if (daily) return <DailyLine daily={daily} />;
  if (games.at(-1)?.id !== shortId(table) || table.room) return null;
  const rating = ratingAfter(games);
  const next = fairOpponent(rating);
  return (
    <div class="h-tally">
      <a href="huns/ladder">
        {words.rating} <b>{rating}</b> ({signed(rating - ratingAfter(games.slice(0, -1)))})
      </a>
      <ActionButton action={() => playBots([next])}>{words.next(nameOf(next))}</ActionButton>
    </div>
  );
}
