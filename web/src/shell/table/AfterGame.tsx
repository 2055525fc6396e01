import { useLayoutEffect, useState } from "preact/hooks";
import { carryToken, tokenFor } from "../device";
import { navigate } from "../router";
import { withoutLobby } from "../setup/plan";
import { useShellWords } from "../words";
import { hasCompany, type Session, type SessionProps } from "./session";

export function goToRematch(session: Session): void {
  const { id, rematch } = session.table;
  if (!rematch) return;
  carryToken(id, rematch);
  if (tokenFor(id) && !hasCompany(session)) withoutLobby.set(rematch, "server");
  navigate(`t/${rematch}`);
}

/** One tap asks for the rematch and goes to it. It starts once everyone has come. */
export function AfterGame({ session }: SessionProps) {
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
      {(plays || table.rematch) && (
        <button type="button" class="button primary" disabled={!online} onClick={rematch}>
          {!plays ? words.watchRematch : table.rematch ? words.joinRematch : words.rematch}
        </button>
      )}
      <a class="button" href={`new/${game}`}>
        {words.anotherTable}
      </a>
      <a class="button" href=".">
        {words.home}
      </a>
    </div>
  );
}
