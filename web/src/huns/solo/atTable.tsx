import type { TableInfo, You } from "../../generated/tables";
import { ActionButton } from "../../kit/ActionButton";
import { Face } from "../../kit/face/Face";
import { rival, styleOf } from "../cast/rivals";
import { Speech } from "../cast/Speech";
import { useCastWords } from "../cast/words";
import { useSoloWords } from "../i18n/solo";
import { signed } from "../model";
import { botAt, styleAt } from "./casting";
import { soloResult, wasHinted } from "./counting";
import { DailyLine } from "./DailyLine";
import { usePar } from "./par";
import { type Daily, dailyOf, progress, shortId } from "./progress";
import { fairOpponent, ratingAfter } from "./rating";
import css from "./solo.module.css";
import { usePlayBots } from "./starting";

interface Props {
  table: TableInfo;
  you: You;
}

const rivalsAt = ({ seats }: TableInfo) =>
  seats.flatMap(({ bot }, seat) => {
    const style = styleOf(bot);
    return style ? { style, seat } : [];
  });

/** One rival speaks, so that the question under it stays in sight. */
export function Greeting({ table }: Pick<Props, "table">) {
  const cast = useCastWords();
  const speaker = rivalsAt(table).at(-1);
  if (!speaker) return null;
  return (
    <div class={css.greeting}>
      <Speech who={speaker.style} says="greets">
        <p class="shell-hint">{cast[speaker.style].habit}</p>
      </Speech>
    </div>
  );
}

/** The rival who scored most has the last word. One who beat the reader has not lost to them. */
function Farewell({ table, you }: Props) {
  const scoreOf = (seat = -1) => table.result?.scores[seat] ?? 0;
  const [best] = rivalsAt(table).sort((a, b) => scoreOf(b.seat) - scoreOf(a.seat));
  if (!best || !table.result || you.seats.length === 0) return null;
  const { winners } = table.result;
  const isBeaten = you.seats.some((seat) => winners.includes(seat));
  if (isBeaten === winners.includes(best.seat)) return null;
  return (
    <div class={css.farewell}>
      <Speech who={best.style} says={isBeaten ? "loses" : "wins"} />
    </div>
  );
}

function DayScore({ daily }: { daily: Daily }) {
  const words = useSoloWords();
  const par = usePar(daily.day);
  return (
    <>
      <p class={css.tally}>{par === undefined ? "…" : words.againstPar(daily.points - par)}</p>
      <DailyLine daily={daily} />
    </>
  );
}

function Standing({ table, you }: Props) {
  const words = useSoloWords();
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
    if (own && !solo.hasResigned) return <DayScore daily={own} />;
    const first = dailyOf(day);
    return <p class={css.tally}>{first ? words.practice(first.points) : solo.hasResigned && words.resigned}</p>;
  }
  if (wasHinted(table)) return <p class={css.tally}>{words.hinted}</p>;
  if (games.at(-1)?.id !== shortId(table)) return null;
  const rating = ratingAfter(games);
  const next = fairOpponent(rating, table.light.length > 0);
  const face = rival(styleAt(next));
  return (
    <div class={css.tally}>
      <a href="huns/ladder">
        {words.rating} <b>{rating}</b> ({signed(rating - ratingAfter(games.slice(0, -1)))})
      </a>
      <ActionButton action={() => playBots([botAt(next)])}>
        <Face face={face} />
        {words.next(face.character)}
      </ActionButton>
    </div>
  );
}

export function Ending(props: Props) {
  return (
    <>
      <Farewell {...props} />
      <Standing {...props} />
    </>
  );
}
