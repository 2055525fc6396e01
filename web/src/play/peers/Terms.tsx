import { canMeet, peers } from "../../link/peers/status";
import { can } from "../../link/way";
import { usePeerWords } from "../i18n/peers";
import css from "./peers.module.css";

/** What people should know of a room that a browser hosts. On a server there is nothing to say. */
export function Terms() {
  const words = usePeerWords();
  if (can.invite) return null;
  if (!canMeet()) return <p class="shell-note">{words.unfit}</p>;
  return (
    <div class={`shell-hint ${css.terms}`}>
      <p>{words.relays}</p>
      <details>
        <summary>{words.who.title}</summary>
        <p>{words.who.addresses}</p>
        <p>{words.who.decks}</p>
      </details>
    </div>
  );
}

/** For the device that hosts the room. */
export function HostsPart() {
  const words = usePeerWords();
  if (!can.playOffline || !canMeet()) return null;
  return (
    <p class="shell-note" role="status">
      {peers.value.isCutOff ? words.cutOff : words.stayHere}
    </p>
  );
}
