import { Face } from "../kit/face/Face";
import { Icon, LineIcon } from "../kit/Icon";
import { useWords } from "../kit/i18n";
import { Errand } from "../play/Errand";
import { GAMES } from "../play/games";
import { useToday } from "../play/progress/days";
import { rival } from "./cast/rivals";
import { en } from "./i18n/game";
import { fr } from "./i18n/game.fr";
import { useSoloWords } from "./i18n/solo";
import { puzzleProgress } from "./puzzles/progress";
import { runs, STAGES } from "./road/journey";
import { styleAt } from "./solo/casting";
import { begunOn } from "./solo/dealing";
import { useLightLevels } from "./solo/light";
import { dailyOf, progress } from "./solo/progress";
import { fairOpponent, ratingAfter } from "./solo/rating";

const iconOf = (page: string) => <LineIcon path={GAMES.huns.pages[page]?.icon ?? ""} />;

/** For the home page. There are as many as `game.ts` counts. */
export function Errands() {
  const words = useSoloWords();
  const day = useToday();
  const done = dailyOf(day);
  const next = rival(styleAt(fairOpponent(ratingAfter(progress.value.games), useLightLevels().length > 0)));
  const isSolved = puzzleProgress.value.days.includes(day);
  const [run] = runs();
  const { pages } = useWords({ en, fr });
  return (
    <>
      <Errand
        href="huns/daily"
        title={words.todaysDeal}
        isDue={!done}
        picture={done ? <Icon name="tick" /> : <b aria-hidden="true">{Number(day.slice(-2))}</b>}
      >
        {done ? words.points(done.points) : begunOn(day) ? words.underWay : words.toPlay}
      </Errand>
      <Errand
        href={isSolved ? "huns/puzzles" : "huns/puzzles?n=daily"}
        title={words.todaysPuzzle}
        isDue={!isSolved}
        picture={isSolved ? <Icon name="tick" /> : iconOf("puzzles")}
      >
        {isSolved ? words.solved : words.oneMinute}
      </Errand>
      <Errand href="huns/ladder" title={words.nextRival} picture={<Face face={next} />}>
        {next.character}
      </Errand>
      <Errand href="huns/road" title={pages.road} picture={iconOf("road")}>
        {run && run.stage < STAGES ? words.stage(run.stage + 1, STAGES) : words.setOut}
      </Errand>
    </>
  );
}
