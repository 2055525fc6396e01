import { useState } from "preact/hooks";
import type { MemberInfo } from "../../generated/rooms";
import type { Face } from "../../generated/tables";
import { Dialog } from "../../kit/Dialog";
import { useShellWords } from "../../kit/i18n/shell";
import { isolate } from "../../kit/Name";
import { navigate } from "../../kit/router";
import { can } from "../../link/way";
import { useRoomWords } from "../i18n/room";
import { Person } from "../Person";
import { PersonForm } from "../PersonForm";
import { act, hostHere, type RoomProps } from "./acting";
import type { Mine, Room } from "./connection";
import { forgetRoom, keepRoom } from "./kept";
import { Merge } from "./Merge";
import { PersonalLink } from "./PersonalLink";
import { useRoomPeople } from "./people";
import { Warning } from "./Warning";

/** What this device may do about a member, in the order in which it is offered. */
function stepsFor(room: Room, member: MemberInfo, isOwn: boolean) {
  const isHost = hostHere(room) !== undefined;
  const hasOthers = room.info.members.length > 1;
  // A room that lives on a phone would end for everyone.
  const keepsTheRoom = can.playOffline && isOwn && room.mine.length === 1 && hasOthers;
  const allowed = {
    rename: isOwn,
    link: isOwn,
    keepOnly: isOwn && member.devices > 1,
    reissue: !isOwn,
    appoint: isHost && !member.host,
    stepDown: member.host && isOwn && hasOthers,
    dismiss: member.host && !isOwn,
    merge: isHost && hasOthers,
    drop: isOwn && room.mine.length > 1 && !member.host,
    leave: isOwn && !keepsTheRoom,
    remove: !isOwn,
  };
  return (Object.keys(allowed) as (keyof typeof allowed)[]).filter((step) => allowed[step]);
}
type Step = ReturnType<typeof stepsFor>[number];

function Rename({ room: { info, mine }, own, onDone }: RoomProps & { own: Mine; onDone(): void }) {
  const shell = useShellWords();
  async function save(name: string, face: Face) {
    await act(info, own, "face", { face });
    await act(info, own, "rename", { name });
    onDone();
  }
  return (
    <PersonForm
      label={shell.newName}
      action={shell.save}
      initial={own}
      isOwn={own === mine[0]}
      taken={info.members.filter(({ member }) => member !== own.member).map(({ face }) => face)}
      onSubmit={save}
    />
  );
}

/** What a member may do about themselves, and a host about anyone. */
export function MemberDialog({ room, member, onClose }: RoomProps & { member: MemberInfo; onClose(): void }) {
  const { steps } = useRoomWords();
  const { info, mine } = room;
  const someone = useRoomPeople(info).who(member.member);
  const name = isolate(someone.name);
  const [step, setStep] = useState<Step>();
  const [reissued, setReissued] = useState<string>();
  const own = mine.find((each) => each.member === member.member);
  const host = hostHere(room);
  const actor = own ?? host;
  if (!actor) return null;
  const about = { member: member.member };

  async function leave(by: Mine) {
    await act(info, by, "remove", about);
    if (mine.length > 1) return;
    forgetRoom(info.key);
    navigate(".");
  }
  async function drop() {
    keepRoom(info, { members: mine.filter((each) => each !== own) });
    onClose();
  }
  const setHost = (isHost: boolean) => () => act(info, host ?? actor, "host", { ...about, host: isHost }).then(onClose);
  const actions = {
    leave: () => leave(actor),
    drop,
    keepOnly: () => act(info, actor, "keep-only").then(onClose),
    remove: () => act(info, actor, "remove", about),
    appoint: setHost(true),
    stepDown: setHost(false),
    dismiss: setHost(false),
    reissue: async () => setReissued((await act(info, actor, "reissue", about)).token),
  };

  function content(by: Mine) {
    if (reissued || step === "link") return <PersonalLink info={info} token={reissued ?? by.token} name={name} />;
    if (step === "rename") return <Rename room={room} own={by} onDone={onClose} />;
    if (step === "merge") return <Merge room={room} host={host ?? by} {...about} onClose={onClose} />;
    if (step) {
      return (
        <Warning yes={steps[step].title} onYes={actions[step]} onNo={() => setStep(undefined)}>
          {steps[step].hint(name)}
        </Warning>
      );
    }
    return (
      <div class="shell-stack">
        {stepsFor(room, member, own !== undefined).map((each) => (
          <button key={each} type="button" class="button" onClick={() => setStep(each)}>
            {steps[each].title}
          </button>
        ))}
      </div>
    );
  }

  // A new dialog for each step, which brings the focus along.
  return (
    <Dialog key={`${step} ${reissued}`} title={<Person who={someone} />} class="shell-narrow" onClose={onClose}>
      {content(actor)}
    </Dialog>
  );
}
