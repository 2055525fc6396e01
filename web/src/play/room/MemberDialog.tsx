import { useState } from "preact/hooks";
import type { MemberInfo } from "../../generated/rooms";
import { Dialog } from "../../kit/Dialog";
import { useShellWords } from "../../kit/i18n/shell";
import { isolate, Name } from "../../kit/Name";
import { NameForm } from "../../kit/NameForm";
import { navigate } from "../../kit/router";
import { can } from "../../link/way";
import { useRoomWords } from "../i18n/room";
import { act, hostHere, type RoomProps } from "./acting";
import { forgetRoom, keepRoom } from "./kept";
import { useMemberName } from "./memberName";
import { PersonalLink } from "./PersonalLink";
import { Warning } from "./Warning";

type Step = "rename" | "link" | "drop" | "leave" | "reissue" | "handOver" | "remove";

/** What a member may do about themselves, and the host about anyone. */
export function MemberDialog({ room, member, onClose }: RoomProps & { member: MemberInfo; onClose(): void }) {
  const { steps } = useRoomWords();
  const shell = useShellWords();
  const { info, mine } = room;
  const name = useMemberName(info)(member.member);
  const [step, setStep] = useState<Step>();
  const [reissued, setReissued] = useState<string>();
  const own = mine.find((each) => each.member === member.member);
  const actor = own ?? hostHere(room);
  const host = hostHere(room);
  if (!actor) return null;
  const about = { member: member.member };

  const offered: Step[] = own ? ["rename"] : [];
  if (can.invite) offered.push(own ? "link" : "reissue");
  if (host && !member.host) offered.push("handOver");
  if (can.invite && own && mine.length > 1 && !member.host) offered.push("drop");
  offered.push(own ? "leave" : "remove");

  async function leave(by: { token: string }) {
    await act(info, by, "remove", about);
    if (mine.length > 1) return;
    forgetRoom(info.key);
    navigate(".");
  }
  const others = mine.filter((each) => each !== own).map(({ member, token }) => ({ member, token }));
  const actions = {
    leave: () => leave(actor),
    drop: async () => keepRoom(info, { members: others }),
    remove: () => act(info, actor, "remove", about),
    handOver: () => act(info, host ?? actor, "host", about).then(onClose),
    reissue: async () => setReissued((await act(info, actor, "reissue", about)).token),
  };

  function content(by: { token: string }) {
    if (reissued || step === "link")
      return <PersonalLink info={info} token={reissued ?? by.token} name={isolate(name)} />;
    if (step === "rename") {
      const save = (name: string) => act(info, by, "rename", { name }).then(onClose);
      return <NameForm label={shell.newName} action={shell.save} initial={member.name} onSubmit={save} />;
    }
    if (step) {
      const words = { title: steps[step].title, hint: steps[step].hint(isolate(name)) };
      const agree = () => actions[step]().then(() => step === "drop" && onClose());
      return <Warning words={words} onYes={agree} onNo={() => setStep(undefined)} />;
    }
    return (
      <div class="shell-stack">
        {offered.map((each) => (
          <button key={each} type="button" class="button" onClick={() => setStep(each)}>
            {steps[each].title}
          </button>
        ))}
      </div>
    );
  }

  // A new dialog for each step, which brings the focus along.
  return (
    <Dialog key={`${step} ${reissued}`} title={<Name>{name}</Name>} class="shell-narrow" onClose={onClose}>
      {content(actor)}
    </Dialog>
  );
}
