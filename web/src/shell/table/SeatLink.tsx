// The private link that moves a seat. Its key is in the fragment, which no server or proxy sees.
import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api";
import { Dialog } from "../Dialog";
import { claimSeat, tokenFor } from "../device";
import { useLoaded } from "../loading";
import { isolate } from "../Name";
import { FormProblem } from "../Notices";
import { Share } from "../share/Share";
import { useSubmit } from "../submit";
import { useShellWords } from "../words";
import type { SessionProps } from "./session";

export function SeatLinkDialog({ session, seat, onClose }: SessionProps & { seat: number; onClose(): void }) {
  const words = useShellWords();
  const { id } = session.table;
  const { value, problem } = useLoaded(`${seat}`, () => api.seatLink(id, { seat, token: tokenFor(id) ?? "" }));
  const used = session.log.findLast(({ notice }) => notice?.kind === "moved" && notice.seat === seat)?.version;
  const [usedBefore] = useState(used);
  useLayoutEffect(() => {
    if (used !== usedBefore) onClose();
  }, [used]);
  return (
    <Dialog title={words.seatOf(isolate(session.names[seat]))} class="shell-narrow" onClose={onClose}>
      <FormProblem problem={problem} />
      {value && (
        <Share
          path={`t/${id}#seat=${value.key}`}
          label={words.privateLink}
          beside={() => <p class="shell-hint">{words.privateHint}</p>}
        />
      )}
    </Dialog>
  );
}

function keyInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("seat");
}

/** Asks first, so that neither a chat app's preview nor a stray tap uses the link up. */
export function ClaimDialog({ id }: { id: string }) {
  const words = useShellWords();
  const [key, setKey] = useState(keyInAddress);
  useLayoutEffect(() => {
    const update = () => setKey(keyInAddress());
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  function close() {
    history.replaceState(history.state, "", location.pathname);
    setKey(null);
  }
  const { submit, busy, problem } = useSubmit(() => claimSeat(id, key ?? "").then(close));
  if (!key) return null;
  return (
    <Dialog title={words.claimTitle} class="shell-narrow" onClose={close}>
      <form class="shell-stack" onSubmit={submit}>
        <p>{words.claimHint}</p>
        <FormProblem problem={problem} />
        <button type="submit" class="button primary big" aria-disabled={busy}>
          {words.claim}
        </button>
      </form>
    </Dialog>
  );
}
