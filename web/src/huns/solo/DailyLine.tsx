import { streaks } from "../../play/progress/days";
import { LinkField } from "../../play/share/Share";
import { useSoloWords } from "../i18n/solo";
import { type Daily, progress } from "./progress";

/** A day's score, as a line to share that gives nothing of the deal away. */
export function DailyLine({ daily: { day, points, place } }: { daily: Daily }) {
  const words = useSoloWords();
  const days = progress.value.dailies.map((each) => each.day);
  const { current } = streaks(days, day);
  const line = `Huns ${day} ${["🥇", "🥈", "🥉"][place - 1]} ${words.points(points)}${current > 1 ? ` 🔥${current}` : ""}`;
  return <LinkField link={line} label={words.lineToShare} />;
}
