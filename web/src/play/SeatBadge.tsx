import { Icon } from "../kit/Icon";
import css from "./seatBadge.module.css";

export function SeatBadge({ kind }: { kind: "person" | "bot" | "open" }) {
  return (
    <span class={css.badge} data-part="seat-badge" data-kind={kind}>
      <Icon name={kind === "open" ? "link" : kind} />
    </span>
  );
}
