import { Icon } from "../kit/Icon";

export function SeatBadge({ kind }: { kind: "person" | "bot" | "open" }) {
  return (
    <span class="shell-badge" data-kind={kind}>
      <Icon name={kind === "open" ? "link" : kind} />
    </span>
  );
}
