import { useLayoutEffect } from "preact/hooks";
import type { TableInfo, You } from "../../generated/tables";
import { ActionButton } from "../../kit/ActionButton";
import { useLevelName } from "../../play/setup/levels";
import { useSoloWords } from "../i18n/solo";
import { signed } from "../model";
import { countGame, soloResult, wasHinted } from "./counting";
import { DailyLine } from "./DailyLine";
import { dailyOf, progress, shortId } from "./progress";
import { fairOpponent, ratingAfter } from "./rating";
import css from "./solo.module.css";
import { usePlayBots } from "./starting";

interface Props {
  table: TableInfo;
  you: You;
}

/** Counts a game as soon as it is over, whether or not its result is looked at. */
export function useTally({ table, you }: Props): void {
  useLayoutEffect(() => countGame(table, you), [table.status, you.seats.join()]);
}

/** Under a lone player's result: the day's line to share, or the new rating and whom to play next. */
export function Tally({ table, you }: Props) {
  const words = useSoloWords();
  const nameOf = useLevelName(table.light);
  const playBots = usePlayBots();
  const solo = soloResult(table, you);
  if (!solo || table.room) return null;
  const { games, dailies } = progress.value;
  const day = table.options.daily;
  if (day) {
    // The first scores that were kept do not name their game.
    const own = dailies.find(
      (each) => each.day === day && (each.id ? each.id === shortId(table) : each.points === solo.points),
    );
    if (own && !solo.hasResigned) return <DailyLine daily={own} />;
    const first = dailyOf(day);
    return <p class={css.tally}>{first ? words.practice(first.points) : solo.hasResigned && words.resigned}</p>;
  }
  if (wasHinted(table)) return <p class={css.tally}>{words.hinted}</p>;
  if (games.at(-1)?.id !== shortId(table)) return null;
  const rating = ratingAfter(games);
  const next = fairOpponent(rating, table.light.length > 0);
  return (
    <div class={css.tally}>
      <a href="huns/ladder">
        {words.rating} <b>{rating}</b> ({signed(rating - ratingAfter(games.slice(0, -1)))})
      </a>
      <ActionButton action={() => playBots([next])}>{words.next(nameOf(next))}</ActionButton>
    </div>
  );
}
