import { Frame } from "../../kit/Frame";
import { Icon } from "../../kit/Icon";
import { isolate } from "../../kit/Name";
import { navigate } from "../../kit/router";
import { forgetThisVisit, peers, thisVisit } from "../../link/peers/status";
import { update } from "../../link/peers/version";
import { usePeerWords } from "../i18n/peers";
import css from "./peers.module.css";

function hostName(): string {
  const name = thisVisit()?.host;
  return name ? isolate(name) : "";
}

/** A guest's page, until the host's device has let it in. */
export function Arriving() {
  const words = usePeerWords();
  const { trouble } = peers.value;
  const { title, hint } = trouble
    ? words.trouble[trouble](hostName())
    : { title: words.reaching(hostName()), hint: words.relays };
  const room = thisVisit()?.name;
  function forget() {
    forgetThisVisit();
    navigate(".");
  }
  return (
    <Frame title={room} heading={room} layout="notice">
      <span class={css.seeking} data-stopped={trouble !== undefined}>
        <Icon name="people" />
      </span>
      <div role="status" data-trouble={trouble}>
        {room ? <h2>{title}</h2> : <h1>{title}</h1>}
        <p>{hint}</p>
      </div>
      {trouble === "outdated" ? (
        <button type="button" class="button primary" onClick={update}>
          {words.update}
        </button>
      ) : (
        trouble && trouble !== "unfit" && <p class="shell-hint">{words.stillTrying}</p>
      )}
      {trouble === "host" && room && (
        <button type="button" class="button quiet" onClick={forget}>
          {words.forget}
        </button>
      )}
    </Frame>
  );
}

/** Why a guest's connection is down, if that is not for want of a network here. */
export function useHostAway(hasMove?: boolean): string | undefined {
  const words = usePeerWords();
  const { trouble } = peers.value;
  if (trouble === "relay" || !navigator.onLine) return undefined;
  if (trouble === "path") return words.trouble.path(hostName()).hint;
  return words.waiting(hostName()) + (hasMove ? ` ${words.moveKept}` : "");
}
