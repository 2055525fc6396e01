import { useShellWords } from "../../kit/i18n/shell";
import { Name } from "../../kit/Name";
import { SeatBadge } from "../SeatBadge";
import { useLevelName } from "../setup/levels";
import { isAway, type SessionProps } from "./session";
import css from "./table.module.css";

/** Who is in a seat, and how things stand with them. */
export function Sitter({ session, seat, isReading }: SessionProps & { seat: number; isReading?: boolean }) {
  const words = useShellWords();
  const levelName = useLevelName(session.table.light);
  const info = session.table.seats[seat];
  if (!info) return null;
  const { kind, bot, host, resigned } = info;
  const mine = session.you.seats.includes(seat);
  const away = isAway(session, seat) && !isReading;
  const isHere = session.present[seat];
  const tags = [
    mine && words.tags.you,
    host && words.tags.host,
    kind === "person" &&
      !mine &&
      !resigned &&
      (isReading || away || isHere) &&
      words.tags[isReading ? "reading" : away ? "away" : "here"],
    bot && (kind === "bot" ? levelName(bot) : resigned ? words.tags.resigned : words.tags.minded),
  ];
  return (
    <div class={css.sitter} data-part="sitter" data-away={away || resigned}>
      <SeatBadge kind={kind} face={session.people[seat]?.face} />
      <div>
        <Name>{session.people[seat]?.label}</Name>
        <p class="shell-hint">{tags.filter(Boolean).join(" · ")}</p>
      </div>
    </div>
  );
}
