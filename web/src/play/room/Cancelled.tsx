import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useShellWords } from "../../kit/i18n/shell";
import { navigate } from "../../kit/router";
import { useAtTableWords } from "../i18n/atTable";
import type { SessionProps } from "../table/session";
import type { RoomProps } from "./acting";
import { isReturning, setReturning } from "./BackToRoom";
import { keptRoom } from "./kept";
import { SomethingElse } from "./SomethingElse";

/** The cancelled table that this tab was last taken away from. */
const left = signal<string>();

/** A game that a host cancelled, or a rematch that gave way to a room before it began. */
export function Cancelled({ session }: SessionProps) {
  const words = useAtTableWords().cancelled;
  const shell = useShellWords();
  const { id, room, earlier } = session.table;
  const link = keptRoom(room)?.link;
  const goesBack = link !== undefined && isReturning(id);
  useEffect(() => {
    if (!goesBack) return;
    setReturning(id, false);
    left.value = id;
    navigate(`r/${link}`, { replace: true });
  }, [goesBack]);
  return (
    <section class="panel shell-stack">
      <p role="alert">{earlier.length > 0 ? words.rematch : words.game}</p>
      {link ? (
        <a class="button primary" href={`r/${link}`}>
          {shell.toRoom}
        </a>
      ) : (
        <>
          <SomethingElse session={session} />
          <a class="button" href=".">
            {shell.home}
          </a>
        </>
      )}
    </section>
  );
}

/** Tells those who were brought back to the room why, until the next deal. */
export function CancelledNote({ room: { info } }: RoomProps) {
  const words = useAtTableWords().cancelled;
  const isNews = info.tables.some(({ id, deal }) => id === left.value && deal === info.deals);
  return isNews ? (
    <p class="shell-note" role="alert">
      {words.game}
    </p>
  ) : null;
}
