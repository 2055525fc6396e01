import { streaks } from "../../play/progress/days";
import { LinkField } from "../../play/share/Share";
import { useSoloWords } from "../i18n/solo";
import { type Daily, daysOnTime, pars } from "./progress";

/** A day's score, as a line to share that gives nothing of the deal away. */
export function DailyLine({ daily: { day, points, place, late } }: { daily: Daily }) {
  const words = useSoloWords();
  const par = pars.value[day];
  const margin = par === undefined ? "" : ` (${words.par(par).toLowerCase()})`;
  const { current } = streaks(daysOnTime(), day);
  const line = `Huns ${day} ${["🥇", "🥈", "🥉"][place - 1]} ${words.points(points)}${margin}${current > 1 && !late ? ` 🔥${current}` : ""}`;
  return <LinkField link={line} label={words.lineToShare} />;
}
