import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog";
import { useShellWords } from "../../kit/i18n/shell";
import { rememberVisit, seatsAt, tokenFor } from "../../link/device";
import type { SessionProps } from "./session";

/** Notes this device's seats for Your games, and says so if one has moved or been freed since the last note. */
export function SeatMemory({ session: { table, you, log, version } }: SessionProps) {
  const words = useShellWords();
  const [loss, setLoss] = useState<"moved" | "freed">();
  const token = tokenFor(table.id);
  useEffect(() => {
    const held = seatsAt(table.id);
    if (!token && you.seats.length === 0) return;
    const hasMoved = log.some(({ notice }) => notice?.kind === "moved" && held.includes(notice.seat ?? -1));
    if (!table.room && you.seats.length < held.length) setLoss(hasMoved ? "moved" : "freed");
    rememberVisit({ id: table.id, seats: you.seats, version });
  }, [token, you.seats.join()]);
  return loss ? (
    <Dialog title={words.seatLost[loss].title} isUrgent class="shell-narrow" onClose={() => setLoss(undefined)}>
      <p>{words.seatLost[loss].hint}</p>
    </Dialog>
  ) : null;
}
