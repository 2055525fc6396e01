import { useState } from "preact/hooks";
import type { TableInfo } from "../../generated/tables";
import { ActionButton } from "../../kit/ActionButton";
import { Dialog } from "../../kit/Dialog";
import { useShellWords } from "../../kit/i18n/shell";
import { isolate } from "../../kit/Name";
import { NameForm } from "../../kit/NameForm";
import { navigate } from "../../kit/router";
import { useAtTableWords } from "../i18n/atTable";
import type { Session, SessionProps } from "../table/session";
import { comeFromTable } from "./entering";
import type { KeptRoom } from "./kept";
import { useKnownRooms } from "./known";
import css from "./room.module.css";

/** Whether this device may take the table's people to a room. */
export function mayGoOn({ table, you }: Session): boolean {
  return (you.host || you.seats.length > 0) && table.seats.filter(({ kind }) => kind === "person").length > 1;
}

async function goOn({ id }: TableInfo, room: string | null, name: string): Promise<void> {
  navigate(`r/${await comeFromTable(id, room, name)}`);
}

function Choice({ table, rooms }: { table: TableInfo; rooms: KeptRoom[] }) {
  const words = useAtTableWords();
  const { ourRoom } = useShellWords();
  return (
    <div class="shell-stack">
      <p>{words.goOn.hint}</p>
      {rooms.map(({ key, name }) => (
        <ActionButton key={key} class="primary big" action={() => goOn(table, key, name)}>
          {words.goOn.in(isolate(name))}
        </ActionButton>
      ))}
      <details class={css.newRoom}>
        <summary>{words.goOn.inNew}</summary>
        <NameForm
          label={words.roomName}
          action={words.open}
          placeholder={ourRoom}
          onSubmit={(name) => goOn(table, null, name.trim() || ourRoom)}
        />
      </details>
    </div>
  );
}

function Offer({ table }: { table: TableInfo }) {
  const { somethingElse, ourRoom } = useShellWords();
  const [isChoosing, setChoosing] = useState(false);
  const rooms = useKnownRooms().filter(({ members }) => members.length > 0);
  const act = async () => (table.room || rooms.length === 0 ? goOn(table, table.room, ourRoom) : setChoosing(true));
  return (
    <>
      <ActionButton action={act}>{somethingElse}</ActionButton>
      {isChoosing && (
        <Dialog title={somethingElse} class="shell-narrow" onClose={() => setChoosing(false)}>
          <Choice table={table} rooms={rooms} />
        </Dialog>
      )}
    </>
  );
}

/** After a game, or in the lobby of its rematch: everyone goes on in a room, first of all one that this device has. */
export function SomethingElse({ session }: SessionProps) {
  return mayGoOn(session) ? <Offer table={session.table} /> : null;
}
