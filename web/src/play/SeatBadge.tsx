import { Face } from "../kit/face/Face";
import { Icon } from "../kit/Icon";
import { botName, type Someone } from "./names";
import css from "./seatBadge.module.css";
import { signOn } from "./talk/signs";

/** What heads a seat's row: its face, or else its kind. A bot's name goes under its face, if `isNamed`. */
export function SeatBadge({
  kind,
  face,
  isNamed,
}: {
  kind: "person" | "bot" | "open";
  face?: Someone["face"];
  isNamed?: boolean;
}) {
  return (
    <span class={css.badge} data-part="seat-badge" data-kind={face ? undefined : kind}>
      {face ? <Face face={face}>{signOn(face)}</Face> : <Icon name={kind === "open" ? "link" : kind} />}
      {isNamed && botName(face) && <small translate={false}>{botName(face)}</small>}
    </span>
  );
}
