import "./table.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { State } from "../../generated/tables";
import { forgetVisit, rememberVisit } from "../device";
import { Frame } from "../Frame";
import { GAMES, type GameName, isGame, useGameModule } from "../games";
import { Failure, NotFound, Waiting } from "../Notices";
import { RulesButton } from "../RulesButton";
import { startsAtOnce } from "../setup/plan";
import { useShellWords } from "../words";
import { Alerts } from "./Alerts";
import { Connection } from "./connection";
import { Lobby } from "./Lobby";
import { seatNames } from "./names";
import type { Snapshot } from "./snapshot";

interface Props {
  game: GameName;
  state: State;
  snapshot: Snapshot;
  connection: Connection;
}

function AfterGame({ game }: { game: GameName }) {
  const words = useShellWords();
  return (
    <div class="shell-after">
      <a class="button primary" href={`new/${game}`}>
        {words.playAgain}
      </a>
      <a class="button" href=".">
        {words.home}
      </a>
    </div>
  );
}

function Table({ game, state, snapshot, connection }: Props) {
  const words = useShellWords();
  const { value: module, problem } = useGameModule(game);
  const { table, you, view, legal, material, log, version } = state;
  const { id, status } = table;
  const { title } = GAMES[game];
  const names = seatNames(table.seats, words);
  const present = table.seats.map((seat, index) => snapshot.present[index] ?? seat.kind !== "open");
  const online = snapshot.link === "online";
  const starting = status === "lobby" && startsAtOnce.has(id) && !snapshot.error;

  useEffect(() => {
    if (you.seats.length > 0) rememberVisit({ id, game, status, names, at: Date.now() });
  }, [status, you.seats.length, names.join()]);
  // The game's code comes first: a race must not start while it is still loading.
  useEffect(() => {
    if (starting && online && module) connection.send({ type: "start" });
  }, [starting, online, module]);

  if (problem) return <Failure problem={problem} />;
  const inLobby = status === "lobby" && !starting;
  return (
    <Frame title={title} heading={title} tools={<RulesButton game={game} />} layout={inLobby ? "form" : "stage"}>
      {inLobby ? (
        <Lobby {...{ game, table, you, names, present, connection }} />
      ) : module && view ? (
        <module.Table
          {...{ view, legal, material, log, version, table, you, names, present, online }}
          error={snapshot.error}
          send={connection.send}
          subscribe={connection.subscribe}
          after={<AfterGame game={game} />}
        />
      ) : (
        <Waiting />
      )}
      <Alerts link={snapshot.link} error={snapshot.error} />
    </Frame>
  );
}

export function TablePage({ id }: { id: string }) {
  const [latest, setLatest] = useState<Snapshot>();
  const connection = useMemo(() => new Connection(id, setLatest), [id]);
  const snapshot = latest ?? connection.snapshot;
  const { link, state, error } = snapshot;
  useLayoutEffect(() => connection.start(), [connection]);
  useEffect(() => {
    if (link === "gone") forgetVisit(id);
  }, [link]);

  if (link === "gone") return <NotFound what="table" />;
  if (!state) {
    if (error && link === "offline") return <Failure problem={error} />;
    return (
      <Frame layout="stage">
        <Waiting />
        <Alerts link={link} error={error} />
      </Frame>
    );
  }
  const { game } = state.table;
  return isGame(game) ? <Table {...{ game, state, snapshot, connection }} /> : <NotFound what="table" />;
}
