// Some Safari versions open no socket to a bare address, but do to the same computer's name.
import { api } from "../api";
import { tokenFor, tokens } from "../device";
import { useLoaded } from "../loading";
import { Failure } from "../Notices";
import { dropFragment } from "../router";
import { typed } from "../share/address";
import { useShellWords } from "../words";

export function Blocked({ id }: { id: string }) {
  const words = useShellWords();
  const root = useLoaded("server", api.server).value?.name_url;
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
