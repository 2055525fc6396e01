// The link that makes any device one member's. It names the room by its key, so it outlasts a change of link.
import type { RoomInfo, RoomMessage } from "../../generated/rooms";
import { ActionButton } from "../../kit/ActionButton";
import { Frame } from "../../kit/Frame";
import { useShellWords } from "../../kit/i18n/shell";
import { useLoaded } from "../../kit/loading";
import { isolate } from "../../kit/Name";
import { useRoomWords } from "../i18n/room";
import { Failure, Waiting } from "../Notices";
import { Share } from "../share/Share";
import { act } from "./acting";
import { requireSpace } from "./entering";
import { keepMembers, keptRoom } from "./kept";
import { useMemberName } from "./memberName";

export function PersonalLink({ info, token, name }: { info: RoomInfo; token: string; name: string }) {
  const words = useRoomWords();
  return (
    <Share
      path={`r/${info.key}#member=${token}`}
      label={words.personalLink}
      beside={() => <p class="shell-hint">{words.personalHint(name)}</p>}
    />
  );
}

interface Props {
  token: string;
  onDone(): void;
}

function Question({ answer: { room: info, you }, token, onDone }: Props & { answer: RoomMessage }) {
  const words = useRoomWords();
  const shell = useShellWords();
  const nameOf = useMemberName(info);
  const member = you[0] ?? "";
  const held = keptRoom(info.key)?.members.map((each) => each.member) ?? [];
  const others = held.filter((each) => each !== member).map((each) => isolate(nameOf(each)));
  async function adopt() {
    if (!held.includes(member)) requireSpace(info);
    keepMembers(info, [{ member, token }]);
    onDone();
  }
  return (
    <section class="panel shell-stack">
      <h2>{words.playAs(isolate(nameOf(member)))}</h2>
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
