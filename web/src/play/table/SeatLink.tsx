// The private link that moves a seat, or gives its person one more device.
import { useLayoutEffect, useState } from "preact/hooks";
import { ActionButton } from "../../kit/ActionButton";
import { Dialog } from "../../kit/Dialog";
import { useShellWords } from "../../kit/i18n/shell";
import { useLoaded } from "../../kit/loading";
import { isolate } from "../../kit/Name";
import { FormProblem } from "../../kit/Problem";
import { call } from "../../link/call";
import { claimSeat, secretFor, tokenFor } from "../../link/device";
import { useSeatWords } from "../i18n/seats";
import { Share } from "../share/Share";
import type { SessionProps } from "./session";

export function SeatLinkDialog({ session, seat, onClose }: SessionProps & { seat: number; onClose(): void }) {
  const words = useShellWords();
  const { id } = session.table;
  const sharing = useSeatWords();
  // Someone who leaves a shared screen for their own takes their seat with them.
  const share = session.you.seats.join() === String(seat);
  const [replace, setReplace] = useState(false);
  const ask = () => call("POST tables/{id}/seat-link", { id, seat, replace, share, token: tokenFor(id) ?? "" });
  const { value, problem } = useLoaded(`${seat} ${replace}`, ask);
  const used = session.log.findLast(
    ({ notice }) => notice?.seat === seat && ["moved", "shared"].includes(notice.kind),
  )?.version;
  const [usedBefore] = useState(used);
  useLayoutEffect(() => {
    if (used !== usedBefore) onClose();
  }, [used]);
  return (
    <Dialog title={words.seatOf(isolate(session.names[seat]))} class="shell-narrow" onClose={onClose}>
      <div class="shell-stack">
        <FormProblem problem={problem} />
        {problem?.code === "link_exists" && (
          <button type="button" class="button" onClick={() => setReplace(true)}>
            {words.replaceLink}
          </button>
        )}
        {value && (
          <Share
            path={`t/${id}#seat=${value.key}`}
            label={words.privateLink}
            beside={() => <p class="shell-hint">{share ? sharing.linkHint : words.privateHint}</p>}
          />
        )}
      </div>
    </Dialog>
  );
}

export function Claim({ session, link, onClose }: SessionProps & { link: string; onClose(): void }) {
  const words = useShellWords();
  const sharing = useSeatWords();
  const { table, you, names } = session;
  const { value, problem } = useLoaded(link, () =>
    call("POST tables/{id}/linked-seat", { id: table.id, key: link, retry: secretFor(table.id) }),
  );
  if (!value && !problem) return null;
  const held = you.seats.filter((seat) => seat !== value?.seat).map((seat) => isolate(names[seat]));
  return (
    <Dialog title={words.claimTitle} isUrgent class="shell-narrow" onClose={onClose}>
      <div class="shell-stack">
        <FormProblem problem={problem} />
        {value && (
          <>
            <p>{(value.shares ? sharing : words).claimHint(isolate(names[value.seat]))}</p>
            {held.length > 0 && <p class="shell-note">{words.alreadyHere(held)}</p>}
            <ActionButton class="primary big" action={() => claimSeat(table.id, link).then(onClose)}>
              {(value.shares ? sharing : words).claim}
            </ActionButton>
          </>
        )}
      </div>
    </Dialog>
  );
}
