import { useEffect, useState } from "preact/hooks";
import { ActionButton } from "../../kit/ActionButton";
import { useShellWords } from "../../kit/i18n/shell";
import { useLoaded } from "../../kit/loading";
import { isolate } from "../../kit/Name";
import { call } from "../../link/call";
import { joinAsScreen, tokenFor } from "../../link/device";
import { GAMES, useGameModule } from "../games";
import { SomethingElse } from "../room/SomethingElse";
import { OptionsPanel } from "../setup/OptionsPanel";
import { Invite } from "../share/Invite";
import { isAway, type SessionProps } from "../table/session";
import { useAwaited } from "./awaited";
import { useLayout } from "./configure";
import { JoinForm } from "./JoinForm";
import css from "./lobby.module.css";
import { useReaders } from "./readers";
import { Seats, seatKind } from "./Seats";

export function Lobby({ session }: SessionProps) {
  const { game, table, you, names, online, version, error, send } = session;
  const words = useShellWords();
  const layout = useLayout(session);
  useAwaited(session, layout);
  const info = useLoaded("server", () => call("GET server", {})).value?.games.find(({ name }) => name === game);
  const inside = tokenFor(table.id) !== null;
  const { Cover } = GAMES[game];
  const open = table.seats.filter((seat) => seat.kind === "open").length;
  const away = names.filter((_, seat) => isAway(session, seat));
  const readers = useReaders(session);
  const isInRoom = table.room !== null;
  const isAwaited = isInRoom || table.earlier.length > 0;

  // A race that began before its code came would count this device as late.
  const canStart = useGameModule(game).value && online && open === 0 && !readers.includes(true);
  const [startedAt, setStartedAt] = useState<number>();
  function start() {
    setStartedAt(version);
    send({ type: "start" });
  }
  useEffect(() => setStartedAt(undefined), [online]);

  function status(): string {
    if (open > 0) return words.waitingFor(open);
    if (away.length > 0) return words.waitingForNames(away.map(isolate).join(", "));
    return you.host ? words.everyoneIsHere : you.seats.length > 0 ? words.waitingForHost : words.fullWatching;
  }

  return (
    <div class={css.lobby}>
      <div class="shell-stack">
        <div class="shell-banner">
          <Cover />
        </div>
        {!inside && open > 0 && (
          <section class="panel shell-stack">
            <JoinForm table={table} />
            <ActionButton class="quiet" action={() => joinAsScreen(table.id)}>
              {words.watch}
            </ActionButton>
          </section>
        )}
        {inside && !isInRoom && (
          <section class="panel" data-for-watchers={open === 0}>
            <h2>{open > 0 ? words.sendLink : words.inviteWatchers}</h2>
            <Invite path={`t/${table.id}`} label={words.tableLink} code={table.code} />
          </section>
        )}
      </div>
      <div class="shell-stack">
        <Seats {...{ session, layout, info, inside, readers }} />
        {table.earlier.length > 0 && <SomethingElse session={session} />}
        <OptionsPanel
          game={game}
          options={layout.options}
          seats={table.seats.map(seatKind)}
          names={names}
          onChange={layout.setOptions}
          locked={!you.host || !online || isInRoom}
          timed
        />
      </div>
      <div class="shell-submit">
        <p class="shell-hint" role="status">
          {status()}
        </p>
        {you.host && (
          <button
            type="button"
            class="button primary big"
            disabled={!canStart || (startedAt === version && !error)}
            onClick={start}
          >
            {away.length > 0 && open === 0 && !readers.includes(true) && isAwaited ? words.startWithout : words.start}
          </button>
        )}
      </div>
    </div>
  );
}
