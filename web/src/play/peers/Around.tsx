// What any page may have to say about other devices. A server's pages never load this.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useScreenAwake } from "../../kit/awake";
import { Dialog } from "../../kit/Dialog";
import type { Language } from "../../kit/i18n";
import { peers } from "../../link/peers/status";
import { update } from "../../link/peers/version";
import { can } from "../../link/way";
import { usePeerWords } from "../i18n/peers";
import { en } from "../i18n/site";
import { fr } from "../i18n/site.fr";
import { WhyOffline } from "../table/Alerts";
import { Arriving, useHostAway } from "./Arriving";

const NOTICES = ["isReplaced", "isOutdated", "isDoubled"] as const;

/** In place of the refusals that speak of a server. */
export const errorsIn = (language: Language) => ({ en, fr })[language][can.sleep ? "asGuest" : "errors"];

export function Notices() {
  const words = usePeerWords();
  const status = peers.value;
  const [told, setTold] = useState<string[]>([]);
  useScreenAwake(status.guests > 0);
  const due = NOTICES.filter((each) => status[each]);
  if (told.some((each) => !due.some((notice) => notice === each))) setTold(due.filter((each) => told.includes(each)));
  const notice = due.find((each) => !told.includes(each));
  if (!notice) return null;
  const { title, hint } = words.notices[notice];
  return (
    <Dialog key={notice} title={title} class="shell-narrow" onClose={() => setTold([...told, notice])}>
      <div class="shell-stack">
        <p>{hint}</p>
        {notice === "isOutdated" && (
          <button type="button" class="button primary" onClick={update}>
            {words.update}
          </button>
        )}
        {notice === "isReplaced" && (
          <button type="button" class="button" onClick={() => location.reload()}>
            {words.hostHere}
          </button>
        )}
      </div>
    </Dialog>
  );
}

export function AsGuest({ children }: { children: ComponentChildren }) {
  const { hasMet, trouble } = peers.value;
  const isShutOut = !hasMet || trouble === "outdated" || trouble === "hostOutdated";
  return isShutOut ? <Arriving /> : <WhyOffline.Provider value={useHostAway}>{children}</WhyOffline.Provider>;
}
