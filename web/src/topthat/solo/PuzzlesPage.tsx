import { useState } from "preact/hooks";
import type { Journey } from "../../generated/calls";
import { navigate, useParameter } from "../../kit/router";
import { useSoloWords } from "../i18n/solo";
import { useJourneyWords } from "../i18n/soloJourney";
import { useStars } from "../stars";
import { soloApi } from "./api";
import { puzzleKey } from "./earned";
import { Fetched } from "./Fetched";
import { type Chapter, chaptersOf, MAP, onwardFrom, type Stop } from "./journey/route";
import { BonusScreen, PrizeScreen, Reminder, ToMap, TrickScreen } from "./journey/screens";
import { Path } from "./Path";
import { Play } from "./Play";
import { WhoPlays } from "./players/Players";
import { playing } from "./players/roster";
import { addProgress, noteHint, progress, solving } from "./progress";

function Puzzle({ chapter, stop }: { chapter: Chapter; stop: Stop }) {
  const words = useSoloWords();
  const { level, openGift } = useJourneyWords();
  const key = puzzleKey(stop.card, useStars());
  const [wasWon] = useState(chapter.isWon);
  const isNewlyWon = chapter.isWon && !wasWon;
  const onward = onwardFrom(stop, chapter, isNewlyWon);
  const step = chapter.steps.indexOf(stop) + 1;
  return (
    <Play
      card={stop.card}
      title={step > 0 ? level(chapter.number, step) : words.puzzle(stop.number)}
      tools={
        <>
          <WhoPlays />
          <ToMap />
        </>
      }
      note={<Reminder chapter={{ ...chapter, isWon: wasWon }} stop={stop} />}
      onHint={() => noteHint(key)}
      onSolved={() => addProgress(solving(key))}
      next={{
        label: isNewlyWon ? openGift : onward === MAP ? words.allPuzzles : words.next,
        go: () => navigate(onward, { replace: true }),
      }}
    />
  );
}

/** The map, a chapter's screen, or with `?n=12` the puzzle of that number, so that a teacher can give out a link. */
function Screen({ journey }: { journey: Journey }) {
  const chapters = chaptersOf(journey.chapters, progress.value, useStars());
  const number = Number(useParameter("n"));
  const [trick, prize, bonus] = [useParameter("trick"), useParameter("prize"), useParameter("bonus")].map((name) =>
    chapters.find((chapter) => chapter.trick === name),
  );
  for (const chapter of chapters) {
    const stop = [...chapter.steps, ...chapter.more].find((each) => each.number === number);
    if (stop) return <Puzzle key={`${playing().id} ${stop.card}`} chapter={chapter} stop={stop} />;
  }
  if (trick) return <TrickScreen key={trick.trick} chapter={trick} />;
  if (prize?.isWon) return <PrizeScreen key={prize.trick} chapter={prize} chapters={chapters} />;
  return bonus ? <BonusScreen chapter={bonus} /> : <Path chapters={chapters} />;
}

export function PuzzlesPage() {
  const stars = useStars();
  return (
    <Fetched name={stars} load={() => soloApi.journey(stars)}>
      {(journey) => <Screen journey={journey} />}
    </Fetched>
  );
}
