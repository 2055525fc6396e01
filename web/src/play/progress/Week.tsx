import { Icon } from "../../kit/Icon";
import { useDates } from "../../kit/i18n/dates";
import { daysBefore } from "./days";
import css from "./progress.module.css";

/** The seven days up to `day`, with a tick on those in `days`. */
export function Week({ day, days }: { day: string; days: string[] }) {
  const weekday = useDates({ weekday: "narrow", timeZone: "UTC" });
  return (
    <span class={css.week} aria-hidden="true">
      {[6, 5, 4, 3, 2, 1, 0]
        .map((ago) => daysBefore(day, ago))
        .map((each) => (
          <span key={each} data-solved={days.includes(each)}>
            {days.includes(each) ? <Icon name="tick" /> : weekday.format(new Date(each))}
          </span>
        ))}
    </span>
  );
}
