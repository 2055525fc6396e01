import { useState } from "preact/hooks";
import { Confirm } from "../../kit/Confirm";
import { Dialog } from "../../kit/Dialog";
import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { isolate } from "../../kit/Name";
import { Switches } from "../../kit/Switches";
import { linkTo } from "../../link/call";
import { can } from "../../link/way";
import { AlertsSetting, Nudge } from "../alerts";
import { GAMES, useGameModule } from "../games";
import { laterPart } from "../later";
import type { Room } from "../room/connection";
import { keptRoom } from "../room/kept";
import { CancelGame, PauseRaces } from "../room/Steering";
import { Defaults } from "./Defaults";
import { noticesOf } from "./notices";
import { Sitter } from "./Sitter";
import { isAway, type SessionProps } from "./session";
import css from "./table.module.css";

const RECENT_NOTICES = 5;

const Share = laterPart(async () => (await import("../share/Share")).Share);
const SeatLinkDialog = laterPart(async () => (await import("./SeatLink")).SeatLinkDialog);

/** The dialog that is open. */
type Sheet = { kind: "menu" | "watch" } | { kind: "link" | "resign"; seat: number } | null;

interface Props extends SessionProps {
  show(sheet: Sheet): void;
}

/** A player may act on their own seat; the host, on that of anyone absent. */
function SeatActions({ session, seat, show }: Props & { seat: number }) {
  const words = useShellWords();
  const { table, you, online, send } = session;
  const mine = you.seats.includes(seat);
  const isAbsent = table.seats[seat]?.kind === "person" && !table.seats[seat].resigned && !session.present[seat];
  if (table.rematch || (table.status === "playing" && table.seats[seat]?.resigned)) return null;
  if (!mine && !(you.host && isAbsent)) return null;
  const playing = table.status === "playing";
  // A bot never finishes a game that no person is playing.
  const othersPlay = table.seats.some(({ kind, bot }, other) => other !== seat && kind === "person" && !bot);
  const takesBots = GAMES[session.game].takesBots?.(table.options) ?? true;

  function handOver() {
    send({ type: "stand_in", seat });
    show(null);
  }

  return (
    <fieldset class={css.menuActions} disabled={!online}>
      {playing && takesBots && othersPlay && (mine || isAway(session, seat)) && !table.seats[seat]?.bot && (
        <button type="button" class="button" onClick={handOver}>
          <Icon name="bot" />
          {words.standIn}
        </button>
      )}
      {!table.room && can.invite && (
        <button type="button" class="button" onClick={() => show({ kind: "link", seat })}>
          <Icon name="link" />
          {mine ? words.moveSeat : words.newLink}
        </button>
      )}
      {playing && mine && (
        <button type="button" class="button" onClick={() => show({ kind: "resign", seat })}>
          <Icon name="flag" />
          {words.resign}
        </button>
      )}
    </fieldset>
  );
}

function Menu({ session, room, show }: Props & { room?: Room }) {
  const words = useShellWords();
  const { game, table, spectators } = session;
  const Settings = useGameModule(game).value?.Settings;
  const link = keptRoom(table.room)?.link;
  const dealt = room?.info.tables.find(({ id }) => id === table.id);
  const notices = noticesOf(session, words).slice(-RECENT_NOTICES);
  return (
    <div class="shell-stack">
      <div class={css.menuSwitches}>
        <Switches inMenu />
      </div>
      {link && (
        <a class="button" href={`r/${link}`}>
          <Icon name="people" />
          {words.toRoom}
        </a>
      )}
      {room && <PauseRaces room={room} fewest={dealt?.is_race ? 2 : 1} />}
      {room && dealt && <CancelGame room={room} table={dealt} />}
      <Defaults {...session} isExplained />
      {Settings && <Settings />}
      <ol class={`shell-seats ${css.menuSeats}`}>
        {table.seats.map((_, seat) => (
          <li key={seat}>
            <Sitter session={session} seat={seat} />
            <SeatActions {...{ session, seat, show }} />
          </li>
        ))}
      </ol>
      <Nudge session={session} />
      <AlertsSetting session={session} />
      {spectators > 0 && <p class="shell-hint">{words.watching(spectators)}</p>}
      {can.invite && (
        <button type="button" class="button" onClick={() => show({ kind: "watch" })}>
          <Icon name="screen" />
          {words.inviteToWatch}
        </button>
      )}
      {table.result && (
        <a
          class="button"
          {...linkTo("GET tables/{id}/record", { id: table.id }, `${game}-${table.id.slice(0, 6)}.json`)}
        >
          {words.downloadRecord}
        </a>
      )}
      {notices.length > 0 && (
        <ul class={`shell-hint ${css.menuNotices}`} aria-label={words.lately}>
          {notices.map(({ version, text }) => (
            <li key={version}>{text}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Who is there, what can be done about their seats, and the reader's settings. */
export function TableMenu({ session, room }: SessionProps & { room?: Room }) {
  const words = useShellWords();
  const [sheet, show] = useState<Sheet>(null);
  const { table } = session;
  const close = () => show(null);
  const missing = table.status === "playing" && table.seats.some(({ bot }, seat) => !bot && isAway(session, seat));
  return (
    <>
      <button
        type="button"
        class={`button quiet icon ${css.menuButton}`}
        aria-label={missing ? words.menuSomeoneAway : words.menu}
        data-alert={missing}
        onClick={() => show({ kind: "menu" })}
      >
        <Icon name="menu" />
      </button>
      {sheet?.kind === "menu" && (
        <Dialog title={words.atTheTable} class="shell-narrow" onClose={close}>
          <Menu {...{ session, room, show }} />
        </Dialog>
      )}
      {sheet?.kind === "watch" && (
        <Dialog title={words.inviteToWatch} class="shell-narrow" onClose={close}>
          <Share
            path={`t/${table.id}`}
            label={words.tableLink}
            beside={() => <p class="shell-hint">{words.watchHint}</p>}
          />
        </Dialog>
      )}
      {sheet?.kind === "link" && <SeatLinkDialog session={session} seat={sheet.seat} onClose={close} />}
      {sheet?.kind === "resign" && (
        <Confirm
          title={words.resignTitle}
          no={words.keepPlaying}
          yes={words.resign}
          onYes={() => session.send({ type: "resign", seat: sheet.seat })}
          onClose={close}
        >
          {words.resignHint(isolate(session.names[sheet.seat]))}
        </Confirm>
      )}
    </>
  );
}
