// The link that makes any device one member's. It names the room by its key, so it outlasts a change of link.

import { useState } from "preact/hooks";
import type { RoomInfo, RoomMessage } from "../../generated/rooms";
import { ActionButton } from "../../kit/ActionButton";
import { Dialog } from "../../kit/Dialog";
import { Frame } from "../../kit/Frame";
import { useShellWords } from "../../kit/i18n/shell";
import { useLoaded } from "../../kit/loading";
import { isolate } from "../../kit/Name";
import { useRoomWords } from "../i18n/room";
import { Failure, Waiting } from "../Notices";
import { WithFaces } from "../Person";
import { Share } from "../share/Share";
import { act, type RoomProps } from "./acting";
import { requireSpace } from "./entering";
import { keepMembers, keepRoom, keptRoom } from "./kept";
import { useRoomPeople } from "./people";

export function PersonalLink({ info, token, name }: { info: RoomInfo; token: string; name: string }) {
  const words = useRoomWords();
  return (
    <Share
      path={`r/${info.key}#member=${token}`}
      label={words.personalLink}
      room={info.key}
      beside={() => <p class="shell-hint">{words.personalHint(name)}</p>}
    />
  );
}

/** Asks the first host, once, to keep her link: nobody else may be there to let her back in. */
export function KeepLink({ room: { info, mine } }: RoomProps) {
  const words = useRoomWords();
  const { who } = useRoomPeople(info);
  const [isOpen, setOpen] = useState(false);
  const first = mine.find(({ member }) => member === info.members.find(({ host }) => host)?.member);
  if (!first || keptRoom(info.key)?.knowsOfLink) return null;
  const done = () => keepRoom(info, { knowsOfLink: true });
  return (
    <section class="shell-note shell-stack" aria-label={words.personalLink}>
      <p>{words.keepLink.why}</p>
      <div class="shell-after">
        <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {words.keepLink.show}
        </button>
        <button type="button" class="button quiet" onClick={done}>
          {words.keepLink.no}
        </button>
      </div>
      {isOpen && (
        <Dialog title={words.keepLink.title} class="shell-narrow" onClose={done}>
          <div class="shell-stack">
            <p>{words.keepLink.how}</p>
            <PersonalLink info={info} token={first.token} name={isolate(who(first.member).name)} />
          </div>
        </Dialog>
      )}
    </section>
  );
}

interface Props {
  token: string;
  onDone(): void;
}

function Question({ answer: { room: info, you }, token, onDone }: Props & { answer: RoomMessage }) {
  const words = useRoomWords();
  const shell = useShellWords();
  const { who, everyone } = useRoomPeople(info);
  const member = you[0] ?? "";
  const held = keptRoom(info.key)?.members.map((each) => each.member) ?? [];
  const others = held.filter((each) => each !== member).map((each) => isolate(who(each).name));
  async function adopt() {
    if (!held.includes(member)) requireSpace(info);
    keepMembers(
      info,
      [{ member, token }],
      info.members.some((it) => it.member === member && it.host) ? { knowsOfLink: true } : {},
    );
    onDone();
  }
  return (
    <section class="panel shell-stack">
      <h2>
        <WithFaces people={everyone}>{words.playAs(isolate(who(member).name))}</WithFaces>
      </h2>
      {others.length > 0 && <p class="shell-note">{shell.alreadyHere(others)}</p>}
      <ActionButton class="primary big" action={adopt}>
        {words.yesHere}
      </ActionButton>
      <a class="button quiet" href={held.length > 0 ? `r/${info.id}` : "."} onClick={onDone}>
        {words.cancel}
      </a>
    </section>
  );
}

export function PersonalLinkPage({ id, token, onDone }: Props & { id: string }) {
  const { value, problem } = useLoaded(token, () => act({ key: id }, { token }, "member"));
  if (problem) return <Failure problem={problem.code === "no_room" ? { code: "not_member", message: "" } : problem} />;
  return (
    <Frame title={value?.room.name} heading={value?.room.name} layout="form">
      {value ? <Question answer={value} token={token} onDone={onDone} /> : <Waiting />}
    </Frame>
  );
}
