import { useLayoutEffect, useState } from "preact/hooks";
import { useShellWords } from "../../kit/i18n/shell";
import { navigate } from "../../kit/router";
import { carryToken, tokenFor } from "../../link/device";
import { BackToRoom } from "../room/BackToRoom";
import { keptRoom } from "../room/kept";
import { mayGoOn, SomethingElse } from "../room/SomethingElse";
import { withoutLobby } from "../setup/plan";
import { hasCompany, type Session, type SessionProps } from "./session";

export function goToRematch(session: Session): void {
  const { id, rematch } = session.table;
  if (!rematch) return;
  carryToken(id, rematch);
  if (tokenFor(id) && !hasCompany(session)) withoutLobby.value = { ...withoutLobby.value, [rematch]: "server" };
  navigate(`t/${rematch}`);
}

/** One tap asks for the rematch and goes to it. It starts once everyone has come. */
function Again({ session }: SessionProps) {
  const words = useShellWords();
  const { game, table, you, online, send } = session;
  const [asked, setAsked] = useState(false);
  useLayoutEffect(() => {
    if (asked) goToRematch(session);
  }, [asked, table.rematch]);
  const plays = you.host || you.seats.length > 0;

  function rematch() {
    if (!table.rematch) send({ type: "rematch" });
    setAsked(true);
  }

  return (
    <div class="shell-after">
      {!table.room && (plays || table.rematch) && (
        <button type="button" class="button primary" disabled={!online} onClick={rematch}>
          {!plays ? words.watchRematch : table.rematch ? words.joinRematch : words.rematch}
        </button>
      )}
      {mayGoOn(session) ? (
        <SomethingElse session={session} />
      ) : (
        <a class="button" href={`new/${game}`}>
          {words.anotherTable}
        </a>
      )}
      <a class="button" href=".">
        {words.home}
      </a>
    </div>
  );
}

export function AfterGame({ session }: SessionProps) {
  const { id, room } = session.table;
  const kept = keptRoom(room);
  return kept ? <BackToRoom table={id} link={kept.link} /> : <Again session={session} />;
}
