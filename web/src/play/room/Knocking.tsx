// A device's side of getting back in: whom it asks to be, and the code that it shows while it waits.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RoomInfo } from "../../generated/rooms";
import { ActionButton } from "../../kit/ActionButton";
import { Dialog } from "../../kit/Dialog";
import { isolate } from "../../kit/Name";
import { call } from "../../link/call";
import { useRoomWords } from "../i18n/room";
import { Person } from "../Person";
import type { RoomProps } from "./acting";
import { knock } from "./entering";
import { Faces } from "./Faces";
import { type Knock, keepRoom } from "./kept";
import { useRoomPeople } from "./people";
import css from "./room.module.css";

export function KnockButton({ room, label, onAsked }: RoomProps & { label: string; onAsked?(): void }) {
  const words = useRoomWords().knock;
  const [isOpen, setOpen] = useState(false);
  const { info, mine } = room;
  const others = info.members.filter(({ member }) => !mine.some((each) => each.member === member));
  if (others.length === 0) return null;
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={words.whoIsIt} onClose={() => setOpen(false)}>
          <div class="shell-stack">
            <p class="shell-hint">{words.tapFace}</p>
            <Faces info={info} among={others} onPick={(member) => knock(info, member).then(onAsked)} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Who can let this member in, and what is left if nobody can. */
function Help({ info, member }: { info: RoomInfo; member: string }) {
  const words = useRoomWords().knock;
  const { who } = useRoomPeople(info);
  const hosts = info.members.filter(({ host }) => host);
  const others = hosts.filter((each) => each.member !== member);
  const here = others.filter(({ present }) => present);
  const names = (here.length > 0 ? here : others).map((each) => isolate(who(each.member).name));
  if (here.length > 0) return <p>{words.showTo(names)}</p>;
  const isHost = others.length < hosts.length;
  const isHereToo = hosts.some(({ present }) => present);
  return (
    <>
      <p>{isHereToo ? words.typeElsewhere : names.length > 0 ? words.nobodyHere(names) : words.onlyHost}</p>
      <p class="shell-hint">{words.ownLink}</p>
      <p class="shell-hint">
        {isHost ? words.commandForYou : words.commandForHost} <code>tablee rooms link {info.id}</code>
      </p>
    </>
  );
}

export function Knocking({ info, asked }: { info: RoomInfo; asked: Knock }) {
  const { knock: words, cancel } = useRoomWords();
  const { member, token, code, end } = asked;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [code]);
  function giveUp() {
    if (!end) call("POST rooms/{id}/turn-away", { id: info.id, token, member }).catch(() => {});
    keepRoom(info, { knock: undefined });
  }
  return (
    <section class={`panel shell-stack ${css.knocking}`}>
      <h2 ref={heading} tabIndex={-1}>
        <Person who={useRoomPeople(info).who(member)} />
      </h2>
      <div class="shell-stack" role="status">
        {end ? (
          <p class="shell-note">{words[end]}</p>
        ) : (
          <>
            <p class={css.knockCode}>
              <span class="visually-hidden">{words.code} </span>
              {[...code].join(" ")}
            </p>
            <Help info={info} member={member} />
          </>
        )}
      </div>
      {end && (
        <ActionButton class="primary" action={() => knock(info, member)}>
          {words.again}
        </ActionButton>
      )}
      <button type="button" class="button quiet" onClick={giveUp}>
        {cancel}
      </button>
    </section>
  );
}
