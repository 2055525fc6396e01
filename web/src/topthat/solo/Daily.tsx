import { useLayoutEffect, useState } from "preact/hooks";
import { streaks, today } from "../../shell/progress/days";
import { Week } from "../../shell/progress/Week";
import { useProgressWords } from "../../shell/progress/words";
import { navigate } from "../../shell/router";
import { Glyph } from "../art/Glyph";
import { useStars } from "../stars";
import { soloApi } from "./api";
import { Fetched } from "./Fetched";
import { Play } from "./Play";
import { puzzleKey } from "./progress";
import { addProgress, noteHint, solving, useProgress } from "./store";
import { useSoloWords } from "./words";

function Streak({ day }: { day: string }) {
  const words = useSoloWords();
  const { days } = useProgress();
  const { streak, longestStreak } = useProgressWords();
  const { current, longest } = streaks(days, day);
  return (
    <div class="solo-streak">
      <b>
        <Glyph name="flame" />
        {streak(current)}
      </b>
      <Week day={day} days={days} />
      <small>
        {days.includes(day) && `${day === today() ? words.comeBack : words.newDay} `}
        {longest > current && longestStreak(longest)}
      </small>
    </div>
  );
}

export function Daily() {
  const words = useSoloWords();
  const stars = useStars();
  useProgress(); // a solved puzzle draws this page again, by which time the day may have changed
  // A puzzle begun before midnight counts for its own day. A tab left open moves on when it is looked at again.
  const [day, setDay] = useState(today);
  useLayoutEffect(() => {
    const update = () => setDay(today());
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return (
    <Fetched name={day + stars} load={() => soloApi.daily(day, stars)}>
      {({ card }) => (
        <Play
          key={day}
          card={card}
          title={words.daily}
          note={<Streak day={day} />}
          onHint={() => noteHint(puzzleKey(card, stars))}
          onSolved={() => addProgress({ ...solving(puzzleKey(card, stars)), days: [day] })}
          next={
            day === today()
              ? { label: words.allPuzzles, go: () => navigate("topthat/puzzles") }
              : { label: words.todays, go: () => setDay(today()) }
          }
        />
      )}
    </Fetched>
  );
}
