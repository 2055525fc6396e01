// Some Safari versions open no socket to a bare address, but do to the same computer's name.

import { useShellWords } from "../../kit/i18n/shell";
import { useLoaded } from "../../kit/loading";
import { dropFragment } from "../../kit/router";
import { call } from "../../link/call";
import { tokenFor, tokens } from "../../link/device";
import { Failure } from "../Notices";
import { typed } from "../share/address";

export function Blocked({ id }: { id: string }) {
  const words = useShellWords();
  const root = useLoaded("server", () => call("GET server", {})).value?.name_url;
  const token = tokenFor(id);
  return (
    <Failure problem={{ code: "upgrade_blocked", message: "" }}>
      {root && new URL(root).host !== location.host && (
        <a class="button" href={`${root}t/${id}${token ? `#device=${token}` : ""}`}>
          {words.tryAt(typed(root))}
        </a>
      )}
    </Failure>
  );
}

/** Each address has its own storage, so the link above brings the seat along. */
export function adoptSeat(id: string): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("device");
  if (!token) return;
  dropFragment();
  if (!tokenFor(id)) tokens(id).set(token);
}
