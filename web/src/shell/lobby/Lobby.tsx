import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api";
import { useToken } from "../device";
import { GAMES } from "../games";
import { useLoaded } from "../loading";
import { isolate } from "../Name";
import { OptionsPanel } from "../setup/OptionsPanel";
import { isAway, type SessionProps } from "../table/session";
import { useShellWords } from "../words";
import { useLayout } from "./configure";
import { Invite } from "./Invite";
import { JoinForm, WatchButton } from "./JoinForm";
import { Seats, seatKind } from "./Seats";

export function Lobby({ session }: SessionProps) {
  const { game, table, you, names, online, version, error, send } = session;
  const words = useShellWords();
  const layout = useLayout(session);
  const info = useLoaded("server", api.server).value?.games.find(({ name }) => name === game);
  const inside = useToken(table.id) !== null;
  const { Cover } = GAMES[game];
  const open = table.seats.filter((seat) => seat.kind === "open").length;
  const away = names.filter((_, seat) => isAway(session, seat));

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
    <div class="lobby">
      <div class="shell-stack">
        <div class="shell-banner">
          <Cover />
        </div>
        {!inside && open > 0 && (
          <section class="panel shell-stack">
            <JoinForm id={table.id} />
            <WatchButton id={table.id} />
          </section>
        )}
        {inside && open > 0 && <Invite table={table} />}
      </div>
      <div class="shell-stack">
        <Seats {...{ session, layout, info, inside }} />
        <OptionsPanel
          game={game}
          options={layout.options}
          seats={table.seats.map(seatKind)}
          names={names}
          onChange={layout.setOptions}
          locked={!you.host || !online}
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
            disabled={open > 0 || !online || (startedAt === version && !error)}
            onClick={start}
          >
            {words.start}
          </button>
        )}
      </div>
    </div>
  );
}
