// What a table's page does unasked, for somebody who is not looking at it.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useScreenAwake } from "../../kit/awake";
import { playSound } from "../../kit/sound";
import { carryToken, joinAsScreen, listRematch, secretFor, tokenFor } from "../../link/device";
import { isSlow } from "../pace";
import { goToRematch } from "./AfterGame";
import { hasCompany, type Session } from "./session";

/** Runs `react` when `value` changes, but not for the value that the page opened on. */
function useChange<T>(value: T, react: (value: T) => void): void {
  const last = useRef(value);
  useEffect(() => {
    if (value !== last.current) react(value);
    last.current = value;
  }, [value]);
}

export function useSignals(session: Session): void {
  const { table, you, legal, online } = session;
  const { id, status, rematch } = table;
  const token = tokenFor(id);

  // Against bots the turn comes straight back, and a chime for each would only nag.
  const wantsChime = () => hasCompany(session) || document.hidden;
  useChange(legal.length > 0, (mine) => mine && wantsChime() && playSound("turn"));
  useChange(status, () => status === "playing" && legal.length === 0 && wantsChime() && playSound("go"));
  // Nobody holds a television, so it follows the players by itself.
  useChange(rematch, () => you.seats.length === 0 && goToRematch(session));
  useScreenAwake(status === "playing" && !isSlow(table.options));

  useEffect(() => {
    if (rematch) listRematch(id, rematch, you.seats);
  }, [rematch]);
  useLayoutEffect(() => {
    for (const earlier of table.earlier) carryToken(earlier, id);
  }, []);
  // With no form left to tap again, a seat whose answer was lost would be nobody's.
  const isFull = table.seats.every(({ kind }) => kind !== "open");
  useEffect(() => {
    if (isFull && online && !token && secretFor(id)) joinAsScreen(id).catch(() => {});
  }, [isFull, online]);
}
