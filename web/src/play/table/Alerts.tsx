import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { useShellWords } from "../../kit/i18n/shell";
import { ProblemText } from "../../kit/Problem";
import { tokens } from "../../link/device";
import { keptRooms } from "../room/kept";
import { noticesOf } from "./notices";
import type { SessionProps } from "./session";
import type { Snapshot } from "./snapshot";
import css from "./table.module.css";

type Trouble = Pick<Snapshot, "link" | "error"> & { waiting?: boolean };

const SHOWN_MS = 5000;
const SHOWN_NOTICES = 2;

/** The last `value` that has been shown for long enough. */
function useExpired<T>(value: T, first: T, ms = SHOWN_MS): T {
  const [expired, setExpired] = useState(first);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(value), ms);
    return () => clearTimeout(timer);
  }, [value]);
  return expired;
}

/** What just happened to the seats, and the way back to a seat that a bot is minding. */
export function SeatAlerts({ session }: SessionProps) {
  const words = useShellWords();
  const { table, you, online, send } = session;
  const notices = noticesOf(session, words);
  const latest = notices.at(-1)?.version ?? 0;
  const expired = useExpired(latest, latest);
  const minded = table.seats.some(({ bot, resigned }, seat) => bot && !resigned && you.seats.includes(seat));
  if (minded && online && table.status === "playing") {
    return (
      <p class={css.minded}>
        {words.minded}
        <button type="button" class="button" onClick={() => send({ type: "take_back" })}>
          {words.takeBack}
        </button>
      </p>
    );
  }
  return notices
    .filter(({ version }) => version > expired)
    .slice(-SHOWN_NOTICES)
    .map(({ version, text }) => (
      <p key={version} class={css.told}>
        {text}
      </p>
    ));
}

/** Warns for a while that the seat will not outlive the tab. */
export function StorageAlert({ session: { table, you } }: SessionProps) {
  const words = useShellWords();
  const isAtRisk = you.seats.length > 0 && !(table.room ? keptRooms : tokens(table.id)).isSaved;
  return useExpired(isAtRisk, false, 2 * SHOWN_MS) !== isAtRisk && isAtRisk ? <p>{words.nothingKept}</p> : null;
}

/** News that goes by itself. */
export function Passing({ ms, children }: { ms?: number; children: string }) {
  return useExpired(true, false, ms) ? null : <p class={css.told}>{children}</p>;
}

/** Tells a room's member why their phone shows a game that they are not in. */
export function WatchingAlert({ session: { table, you } }: SessionProps) {
  const words = useShellWords();
  return you.seats.length === 0 && table.status !== "over" ? (
    <Passing ms={2 * SHOWN_MS}>{words.dealtInNext}</Passing>
  ) : null;
}

/** A hook that says more than that the connection is lost, where more is known. */
export const WhyOffline = createContext<(hasMove?: boolean) => string | undefined>(() => undefined);

/** Says that the connection is down for as long as it is, and a refusal for a moment. Neither takes a tap. */
export function Alerts({ snapshot, children }: { snapshot: Trouble; children?: ComponentChildren }) {
  const { link, error, waiting } = snapshot;
  const words = useShellWords();
  const expired = useExpired(error, null);
  const why = useContext(WhyOffline)(waiting);
  return (
    <div class={css.alerts} data-part="alerts" aria-live="polite">
      {(link === "offline" || link === "blocked") && (
        <p data-link={link}>{why ?? words.link[waiting ? "waiting" : link]}</p>
      )}
      {error && error !== expired && (
        <p data-code={error.code} role="alert">
          <ProblemText problem={error} />
        </p>
      )}
      {children}
    </div>
  );
}
