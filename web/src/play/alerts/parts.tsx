import { useEffect, useState } from "preact/hooks";
import type { Nudged } from "../../generated/alerts";
import { ActionButton } from "../../kit/ActionButton";
import { LineIcon } from "../../kit/Icon";
import { useLanguage } from "../../kit/i18n";
import { isolate } from "../../kit/Name";
import { call } from "../../link/call";
import { tokenFor } from "../../link/device";
import { can } from "../../link/way";
import type { RoomProps } from "../room/acting";
import { tokensFor } from "../room/kept";
import { tokenOfSeat } from "../room/proof";
import { hasCompany, type SessionProps } from "../table/session";
import css from "./alerts.module.css";
import { choiceAt, choose, dismiss, obstacle, type Place, subscribe, turnOff, turnOn } from "./subscribing";
import { useAlertWords } from "./words";

type Props = SessionProps | RoomProps;

const BELL = "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 20.5h4";

/** A room's table has its room's alerts. */
function placeOf(props: Props): Place | undefined {
  const room = "session" in props ? props.session.table.room : props.room.info.key;
  if (room) {
    const tokens = tokensFor(room);
    return tokens.length > 0 ? { kind: "rooms", id: room, tokens, earlier: [] } : undefined;
  }
  if (!("session" in props) || !can.alert) return undefined;
  const { id, earlier, rematch } = props.session.table;
  const token = props.session.you.seats.length > 0 && !rematch && tokenFor(id);
  return token ? { kind: "tables", id, tokens: [token], earlier } : undefined;
}

const isOn = (place: Place) => !obstacle() && Notification.permission === "granted" && choiceAt(place) === true;

function Why({ place }: { place: Place }) {
  const words = useAlertWords();
  const why = obstacle();
  return (
    <p class="shell-hint">
      {why ? words.cannot[why] : words[isOn(place) ? "isOn" : "what"][place.kind]}
      {why === "notInstalled" && ` ${words.bringSeat[place.kind]}`}
    </p>
  );
}

function Switch({ place }: { place: Place }) {
  const words = useAlertWords();
  const language = useLanguage();
  if (obstacle()) return null;
  const on = isOn(place);
  return (
    <ActionButton action={() => (on ? turnOff(place) : turnOn(place, language))}>
      <LineIcon path={BELL} />
      {on ? words.turnOff : words.turnOn}
    </ActionButton>
  );
}

/** For a menu. */
export function Setting(props: Props) {
  const place = placeOf(props);
  return place ? (
    <div class={css.setting} data-part="alerts-setting">
      <Switch place={place} />
      <Why place={place} />
    </div>
  ) : null;
}

/** Invites once, in a room and at a slow table. Where alerts are on, it keeps the server's copy current. */
export function Offer(props: Props) {
  const words = useAlertWords();
  const language = useLanguage();
  const place = placeOf(props);
  const session = "session" in props ? props.session : undefined;
  const on = place !== undefined && isOn(place);
  useEffect(() => {
    if (on) subscribe(place, language).catch(() => {});
  }, [on, language, place?.id, place?.tokens.join()]);
  useEffect(() => {
    if (on && session && !document.hidden) dismiss(session.table.id).catch(() => {});
  }, [on, session?.version]);

  if (!place || choiceAt(place) !== undefined || (obstacle() ?? "notInstalled") !== "notInstalled") return null;
  if (session) {
    const { table, you, legal } = session;
    const waits = you.seats.length > 0 && legal.length === 0 && table.status !== "over" && hasCompany(session);
    if (table.options.pace !== "slow" || !waits) return null;
  }
  return (
    <section class={`panel ${css.setting} ${session ? css.floating : ""}`} aria-label={words.alerts}>
      <Why place={place} />
      <div class={css.answers}>
        <Switch place={place} />
        <button type="button" class="button quiet" onClick={() => choose(place, false)}>
          {words.notNow}
        </button>
      </div>
    </section>
  );
}

export function Nudge({ session }: SessionProps) {
  const words = useAlertWords();
  const { table, you, view, names, online } = session;
  const [answer, setAnswer] = useState<Nudged & { seat: number }>();
  const [own, seat] = [you.seats[0], view?.to_move];
  if (!can.alert || !online || own === undefined || typeof seat !== "number" || table.status !== "playing") return null;
  if (you.seats.includes(seat) || table.seats[seat]?.bot) return null;
  const name = isolate(names[seat]);
  const nudge = async () =>
    setAnswer({ ...(await call("POST tables/{id}/nudge", { id: table.id, token: tokenOfSeat(table, own) })), seat });
  return (
    <div class={css.setting}>
      <ActionButton action={nudge}>{words.nudge(name)}</ActionButton>
      <p class="shell-hint" role="status">
        {answer?.seat === seat ? words.nudged[answer.outcome](name) : words.nudgeHint}
      </p>
    </div>
  );
}
