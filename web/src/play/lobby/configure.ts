import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Configure } from "../../generated/operations";
import type { GameOptions } from "../game";
import type { Session } from "../table/session";

export interface Layout {
  options: GameOptions;
  setOptions(options: GameOptions): void;
  /** Each seat as itself: the start for a change of seats. */
  kept: Configure["seats"];
  setSeats(seats: Configure["seats"]): void;
}

/**
 * The host's changes. Each names the version that it answers, so a quick run of changes to the options
 * is shown at once and sent one at a time.
 */
export function useLayout({ table, version, error, online, send }: Session): Layout {
  const [draft, setDraft] = useState<GameOptions | null>(null);
  const sent = useRef<{ version: number; draft: GameOptions } | null>(null);
  const options = draft ?? table.options;
  const kept = table.seats.map((_, seat) => seat);

  useLayoutEffect(() => {
    if (!draft || (online && !error && sent.current?.version === version)) return;
    if (online && sent.current?.draft !== draft) {
      sent.current = { version, draft };
      send({ type: "configure", version, seats: kept, options: draft });
    } else {
      sent.current = null;
      setDraft(null);
    }
  }, [draft, version, error, online]);

  return {
    options,
    setOptions: setDraft,
    kept,
    setSeats: (seats) => send({ type: "configure", version, seats, options }),
  };
}
