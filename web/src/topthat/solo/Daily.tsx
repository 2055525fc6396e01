import { useState } from "preact/hooks";
import { navigate } from "../../kit/router";
import { useProgressWords } from "../../play/i18n/progress";
import { daysBefore, streaks, useToday } from "../../play/progress/days";
import { Week } from "../../play/progress/Week";
import { Glyph } from "../art/Glyph";
import { useSoloWords } from "../i18n/solo";
import { useStars } from "../stars";
import { soloApi } from "./api";
import { puzzleKey } from "./earned";
import { Fetched } from "./Fetched";
import { Play } from "./Play";
import css from "./play.module.css";
import { WhoPlays } from "./players/Players";
import { playing } from "./players/roster";
import { addProgress, noteHint, progress, solving } from "./progress";

function Streak({ day, today }: Record<"day" | "today", string>) {
  const words = useSoloWords();
  const { days } = progress.value;
  const { streak, longestStreak } = useProgressWords();
  const { current, longest } = streaks(days, day);
  return (
    <div class={css.streak}>
      <b>
        <Glyph name="flame" />
        {streak(current)}
      </b>
      <Week day={day} days={days} />
      <small>
        {days.includes(day) && `${day === today ? words.comeBack : words.newDay} `}
        {longest > current && longestStreak(longest)}
      </small>
    </div>
  );
}

export function Daily() {
  const words = useSoloWords();
  const stars = useStars();
  const player = playing().id;
  // A puzzle begun before midnight counts for its own day. One that nobody has touched gives way to the new one.
  const today = useToday();
  const [begun, setBegun] = useState<string>();
  const day = begun && begun >= daysBefore(today, 1) ? begun : today;
  return (
    <Fetched name={day + stars} load={() => soloApi.daily(day, stars)}>
      {({ card }) => (
        <Play
          key={`${player} ${day}`}
          card={card}
          title={words.daily}
          tools={<WhoPlays />}
          note={<Streak day={day} today={today} />}
          onBegin={() => setBegun(day)}
          onHint={() => noteHint(puzzleKey(card, stars))}
          onSolved={() => addProgress({ ...solving(puzzleKey(card, stars)), days: [day] })}
          next={
            day === today
              ? { label: words.allPuzzles, go: () => navigate("topthat/puzzles") }
              : { label: words.todays, go: () => setBegun(undefined) }
          }
        />
      )}
    </Fetched>
  );
}
