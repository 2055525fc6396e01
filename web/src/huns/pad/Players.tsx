import { useState } from "preact/hooks";
import type { Face } from "../../generated/tables";
import { Dialog } from "../../kit/Dialog";
import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { isolate } from "../../kit/Name";
import { call } from "../../link/call";
import { newSecret } from "../../link/secret";
import { PersonForm } from "../../play/PersonForm";
import { hostHere, type RoomProps } from "../../play/room/acting";
import type { Mine } from "../../play/room/connection";
import { useRoomPeople } from "../../play/room/people";
import { usePadWords } from "../i18n/pad";
import css from "./pad.module.css";
import type { PadState } from "./sheet";

function AddMember({ room: { info }, host, onDone }: RoomProps & { host: Mine; onDone(member?: string): void }) {
  const words = usePadWords();
  const { theirName } = useShellWords();
  const [retry] = useState(newSecret);
  const add = async (name: string, face: Face) =>
    onDone((await call("POST rooms/{id}/members", { id: info.key, token: host.token, name, face, retry })).id);
  return (
    <Dialog title={words.addMember} class="shell-narrow" onClose={() => onDone()}>
      <PersonForm label={theirName} action={words.add} taken={info.members.map(({ face }) => face)} onSubmit={add}>
        <p class="shell-hint">{words.addHint}</p>
      </PersonForm>
    </Dialog>
  );
}

interface Props extends RoomProps {
  /** By seat. */
  members: (string | undefined)[];
  pad: PadState;
  onChange(pad: PadState): void;
}

/** Which member each sheet is for. */
export function Players({ room, members, pad, onChange }: Props) {
  const words = usePadWords();
  const { who } = useRoomPeople(room.info);
  const [isAdding, setAdding] = useState(false);
  const host = hostHere(room);

  /** A member who had another sheet changes places with this one's. */
  function pick(seat: number, member: string) {
    const picks = pad.sheets.map((sheet, at) => members[at] ?? sheet.member);
    const swapped = picks.map((each, at) => (at === seat ? member : each === member ? picks[seat] : each));
    onChange({ ...pad, sheets: pad.sheets.map((sheet, at) => ({ ...sheet, member: swapped[at] })) });
  }

  function seatNew(member?: string) {
    setAdding(false);
    if (member && members.includes(undefined)) pick(members.indexOf(undefined), member);
  }

  return (
    <section class={`panel ${css.players}`}>
      <h2>{words.whoPlays(isolate(room.info.name))}</h2>
      {members.map((picked, seat) => (
        <label key={seat} class="field">
          <bdi>{pad.sheets[seat]?.name.trim() || words.player(seat + 1)}</bdi>
          <select class="input" value={picked ?? ""} onChange={({ currentTarget }) => pick(seat, currentTarget.value)}>
            <option value="" disabled>
              {words.choose}
            </option>
            {room.info.members.map(({ member }) => (
              <option key={member} value={member}>
                {who(member).name}
              </option>
            ))}
          </select>
        </label>
      ))}
      {host && (
        <button type="button" class="button quiet" onClick={() => setAdding(true)}>
          <Icon name="plus" />
          {words.addMember}
        </button>
      )}
      {host && isAdding && <AddMember room={room} host={host} onDone={seatNew} />}
    </section>
  );
}
