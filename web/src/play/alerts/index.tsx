// The parts that other pages show. Their code is loaded after the page's own.
import { useLoaded } from "../../kit/loading";
import type { RoomProps } from "../room/acting";
import type { SessionProps } from "../table/session";

const useParts = () => useLoaded("alerts", () => import("./parts")).value;

export function AlertsSetting(props: SessionProps | RoomProps) {
  const parts = useParts();
  return parts ? <parts.Setting {...props} /> : null;
}

/** A live table invites nobody, so it loads nothing unless alerts may be on. */
export function AlertsOffer(props: SessionProps | RoomProps) {
  const isLive = "session" in props && props.session.table.options.pace !== "slow";
  return isLive && globalThis.Notification?.permission !== "granted" ? null : <Offer {...props} />;
}

function Offer(props: SessionProps | RoomProps) {
  const parts = useParts();
  return parts ? <parts.Offer {...props} /> : null;
}

export function Nudge(props: SessionProps) {
  const parts = useParts();
  return parts ? <parts.Nudge {...props} /> : null;
}
