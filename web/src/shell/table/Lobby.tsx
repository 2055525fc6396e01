import type { TableInfo, You } from "../../generated/tables";
import { takeSeat } from "../device";
import { GAMES, type GameName } from "../games";
import { Name } from "../Name";
import { FormProblem } from "../Notices";
import { SeatBadge } from "../SeatBadge";
import { useSetting } from "../setting";
import { useSubmit } from "../submit";
import { lookUp, useShellWords } from "../words";
import type { Connection } from "./connection";
import { Invite } from "./Invite";

interface Props {
  game: GameName;
  table: TableInfo;
  you: You;
  names: string[];
  present: boolean[];
  connection: Connection;
}

function JoinForm({ id, onJoined }: { id: string; onJoined(): void }) {
  const words = useShellWords();
  const [name, setName] = useSetting("name", "");
  const { submit, busy, problem } = useSubmit(() => takeSeat(id, name, null).then(onJoined));
  return (
    <form class="panel lobby-join" onSubmit={submit}>
      <label class="field">
        {words.yourName}
        <input
          class="input"
          dir="auto"
          autocomplete="nickname"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <FormProblem problem={problem} />
      <button type="submit" class="button primary big" aria-disabled={busy}>
        {words.join}
      </button>
    </form>
  );
}

function Seats({ table, you, names, present }: Pick<Props, "table" | "you" | "names" | "present">) {
  const words = useShellWords();
  return (
    <ol class="shell-seats">
      {table.seats.map(({ kind, bot, host }, seat) => {
        const tags = [
          you.seats.includes(seat) && words.tags.you,
          host && words.tags.host,
          bot && (lookUp(words.bots, bot) ?? bot),
          kind === "person" && !present[seat] && words.tags.away,
        ];
        return (
          <li key={seat} class="lobby-seat">
            <SeatBadge kind={kind} />
            <Name>{names[seat]}</Name>
            <span class="shell-hint">{tags.filter(Boolean).join(" · ")}</span>
          </li>
        );
      })}
    </ol>
  );
}

export function Lobby(props: Props) {
  const { game, table, you, connection } = props;
  const words = useShellWords();
  const { Cover } = GAMES[game];
  const missing = table.seats.filter((seat) => seat.kind === "open").length;
  const joining = you.seats.length === 0 && !you.host && missing > 0;
  return (
    <>
      <div class="shell-banner">
        <Cover />
      </div>
      {joining && <JoinForm id={table.id} onJoined={connection.reconnect} />}
      <section class="panel">
        <h2>{words.atTheTable}</h2>
        <Seats {...props} />
      </section>
      {!joining && missing > 0 && <Invite id={table.id} />}
      <div class="shell-submit">
        <p class="shell-hint" role="status">
          {missing > 0 ? words.waitingFor(missing) : you.host ? words.everyoneIsHere : words.waitingForHost}
        </p>
        {you.host && (
          <button
            type="button"
            class="button primary big"
            disabled={missing > 0}
            onClick={() => connection.send({ type: "start" })}
          >
            {words.start}
          </button>
        )}
      </div>
    </>
  );
}
