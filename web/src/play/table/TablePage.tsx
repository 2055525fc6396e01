import { useEffect, useMemo } from "preact/hooks";
import type { State } from "../../generated/tables";
import { Frame } from "../../kit/Frame";
import { useFragment } from "../../kit/fragment";
import { useShellWords } from "../../kit/i18n/shell";
import { FormProblem } from "../../kit/Problem";
import { forgetVisit } from "../../link/device";
import { can } from "../../link/way";
import { AlertsOffer } from "../alerts";
import { GAMES, type GameName, isGame, useGameModule } from "../games";
import { later, laterPart } from "../later";
import { Failure, NotFound, Waiting } from "../Notices";
import { usePeopleOf } from "../names";
import { RulesButton } from "../RulesButton";
import { TelevisionBar, useRoomOf } from "../room/atTable";
import { Cancelled } from "../room/Cancelled";
import { proofAt } from "../room/proof";
import { RequestsAlert, RequestsButton } from "../room/Requests";
import { withoutLobby } from "../setup/plan";
import { TableTalk } from "../talk/Talk";
import { AfterGame } from "./AfterGame";
import { Alerts, SeatAlerts, StorageAlert, WatchingAlert } from "./Alerts";
import { adoptSeat, Blocked } from "./Blocked";
import { Countdown } from "./Countdown";
import { type Connection, useTable } from "./connection";
import { SeatMemory } from "./SeatMemory";
import type { Session, SessionProps } from "./session";
import { useSignals } from "./signals";
import type { Snapshot } from "./snapshot";
import { TableMenu } from "./TableMenu";

interface Props {
  game: GameName;
  state: State;
  snapshot: Snapshot;
  connection: Connection;
}

/** A game under way never needs it. */
const Lobby = laterPart(
  async () => (await import("../lobby/Lobby")).Lobby,
  (problem) => (problem ? <FormProblem problem={problem} /> : <Waiting />),
);

const Claim = laterPart(async () => (await import("./SeatLink")).Claim);

/** Asks first, so that neither a chat app's preview nor a stray tap uses the link up. */
function ClaimDialog({ session }: SessionProps) {
  const [link, close] = useFragment("seat");
  return link ? <Claim session={session} link={link} onClose={close} /> : null;
}

function Table({ game, state, snapshot, connection }: Props) {
  const words = useShellWords();
  const { value: module, problem } = useGameModule(game);
  const { table, you, view, legal, material, log, version } = state;
  const { link, error, spectators, arrival } = snapshot;
  const { send } = connection;
  const { title } = GAMES[game];
  const people = usePeopleOf()(table.seats);
  const names = people.map(({ name }) => name);
  const present = table.seats.map((seat, index) => snapshot.present[index] ?? seat.kind !== "open");
  const online = link === "online";
  const session: Session = { ...state, game, people, names, present, spectators, online, error, send };
  const ready = table.status === "lobby" && !error && table.seats.every(({ kind }) => kind !== "open");
  const starter = ready ? withoutLobby.value[table.id] : undefined;

  useSignals(session);
  const room = useRoomOf(session);
  // The game's code comes first: a race must not start while it is still loading.
  useEffect(() => {
    if (starter === "page" && online && module) send({ type: "start" });
  }, [starter, online, module]);

  if (problem) return <Failure problem={problem} />;
  const inLobby = table.status === "lobby" && !starter;
  const tools = (
    <>
      {room?.isScreen && <TelevisionBar room={room} />}
      {room && <RequestsButton room={room} />}
      {table.turn_left_ms !== null && online && <Countdown session={session} />}
      {module?.Tool && view && <module.Tool material={material} />}
      <RulesButton game={game} options={table.options} />
      <TableTalk session={session} room={room} inbox={connection.inbox} />
    </>
  );
  return (
    <Frame
      title={legal.length > 0 ? `● ${words.yourTurn} · ${title}` : title}
      heading={title}
      tools={tools}
      menu={<TableMenu session={session} room={room} />}
      layout={inLobby || table.cancelled ? "form" : "stage"}
    >
      {table.cancelled ? (
        <Cancelled session={session} />
      ) : inLobby ? (
        <Lobby session={session} />
      ) : module && view ? (
        <module.Table
          {...{ view, legal, material, log, version, table, you, people, present, online, error, send, arrival }}
          progress={snapshot.progress}
          after={<AfterGame session={session} />}
        />
      ) : (
        <Waiting />
      )}
      <Alerts snapshot={snapshot}>
        <SeatAlerts session={session} />
        <StorageAlert session={session} />
        {room && <RequestsAlert room={room} />}
        {room && !room.isScreen && room.mine.length > 0 && <WatchingAlert session={session} />}
      </Alerts>
      {/* After the game's own dialogs, which would hide them. */}
      {(module || inLobby) && (
        <>
          <ClaimDialog session={session} />
          <SeatMemory session={session} />
          {can.alert && <AlertsOffer session={session} />}
        </>
      )}
    </Frame>
  );
}

const Elsewhere = later(async () => (await import("../site/Keeping")).Elsewhere);

export function TablePage({ id }: { id: string }) {
  useMemo(() => adoptSeat(id), [id]);
  const [snapshot, connection] = useTable(id, proofAt);
  const { link, state, error } = snapshot;
  useEffect(() => {
    if (link === "gone") forgetVisit(id);
  }, [link]);

  if (link === "gone") return can.playOffline ? <Elsewhere /> : <NotFound what="table" />;
  if (error && (link === "replaced" || (!state && link === "offline"))) return <Failure problem={error} />;
  if (!state && link === "blocked") return <Blocked id={id} />;
  if (!state) {
    return (
      <Frame layout="stage">
        <Waiting />
        <Alerts snapshot={snapshot} />
      </Frame>
    );
  }
  const { game } = state.table;
  return isGame(game) ? <Table {...{ game, state, snapshot, connection }} /> : <NotFound what="table" />;
}
