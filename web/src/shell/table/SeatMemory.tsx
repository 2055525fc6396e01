import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../Dialog";
import { rememberVisit, seatsAt, tokenFor } from "../device";
import { useShellWords } from "../words";
import type { SessionProps } from "./session";

/** Notes this device's seats for Your games, and says so if the host has taken one away since the last note. */
export function SeatMemory({ session: { table, you, log } }: SessionProps) {
  const words = useShellWords();
  const [removed, setRemoved] = useState(false);
  const token = tokenFor(table.id);
  useEffect(() => {
    if (!token) return;
    const held = seatsAt(table.id);
    const hasMoved = log.some(({ notice }) => notice?.kind === "moved" && held.includes(notice.seat ?? -1));
    if (you.seats.length < held.length && !hasMoved) setRemoved(true);
    rememberVisit({ id: table.id, seats: you.seats });
  }, [token, you.seats.join()]);
  return removed ? (
    <Dialog title={words.removedTitle} class="shell-narrow" onClose={() => setRemoved(false)}>
      <p>{words.removedHint}</p>
    </Dialog>
  ) : null;
}
