// The room's side of getting back in: hosts let a device in, and a member's own devices keep watch.
import { useEffect, useState } from "preact/hooks";
import type { MemberInfo } from "../../generated/rooms";
import { ActionButton } from "../../kit/ActionButton";
import { Dialog } from "../../kit/Dialog";
import { Face } from "../../kit/face/Face";
import { useDates } from "../../kit/i18n/dates";
import { isolate } from "../../kit/Name";
import { FormProblem } from "../../kit/Problem";
import { useSubmit } from "../../kit/submit";
import { useAtTableWords } from "../i18n/atTable";
import { WithFaces } from "../Person";
import { Passing } from "../table/Alerts";
import { act, hostHere, type RoomProps } from "./acting";
import type { Mine, Room } from "./connection";
import { keptRoom, noteTold } from "./kept";
import { useRoomPeople } from "./people";
import css from "./room.module.css";

/** Those whom a device asks to be, and this device's members as whom another has been let in. */
function matters(room: Room): { asked: MemberInfo[]; joined: Mine[] } {
  const { info, mine } = room;
  const own = keptRoom(info.key)?.knock?.knock;
  const concerns = (member: string) => hostHere(room) || mine.some((each) => each.member === member);
  return {
    // A host who brings a child back on her own phone lets that child in herself.
    asked: info.members.filter(
      ({ member, knocks }) => concerns(member) && knocks.some((it) => it !== own || hostHere(room)),
    ),
    joined: mine.filter(({ admitted_ms, told = 0 }) => told !== null && (admitted_ms ?? 0) > told),
  };
}

function useHeadlines(room: Room): string[] {
  const words = useAtTableWords().requests;
  const { who } = useRoomPeople(room.info);
  const { asked, joined } = matters(room);
  const name = ({ member }: MemberInfo) => isolate(who(member).name);
  return [...asked.map(name).map(words.asks), ...joined.map(name).map(words.wasLetIn)];
}

function Admit({ room: { info }, host, member }: RoomProps & { host: Mine; member: string }) {
  const words = useAtTableWords().requests;
  const [code, setCode] = useState("");
  const { submit, busy, problem } = useSubmit(async () => {
    noteTold(await act(info, host, "admit", { member, code }), member);
    setCode("");
  });
  return (
    <form class="shell-stack" onSubmit={submit}>
      <div class={css.admit}>
        <label class="field">
          {words.code}
          <input
            class="input"
            inputMode="numeric"
            autocomplete="off"
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary" aria-disabled={busy}>
          {words.letIn}
        </button>
      </div>
      <FormProblem problem={problem} />
    </form>
  );
}

function Asked({ room, member }: RoomProps & { member: string }) {
  const words = useAtTableWords().requests;
  const { info, mine } = room;
  const someone = useRoomPeople(info).who(member);
  const name = isolate(someone.name);
  const host = hostHere(room);
  const by = host ?? mine.find((each) => each.member === member);
  return (
    <section class={`panel shell-stack ${css.request}`} aria-label={words.asks(name)}>
      <h2>
        <WithFaces people={[someone]}>{words.asks(name)}</WithFaces>
      </h2>
      <p class="shell-hint">{host ? words.checkFirst(name) : words.ifYours}</p>
      {host && <Admit {...{ room, host, member }} />}
      {by && <ActionButton action={() => act(info, by, "turn-away", { member })}>{words.turnAway}</ActionButton>}
    </section>
  );
}

function Joined({ room: { info }, own }: RoomProps & { own: Mine }) {
  const words = useAtTableWords().requests;
  const someone = useRoomPeople(info).who(own.member);
  const name = isolate(someone.name);
  const date = useDates({ dateStyle: "long", timeStyle: "short" });
  return (
    <section class={`panel shell-stack ${css.request}`} aria-label={words.wasLetIn(name)}>
      <h2>
        <WithFaces people={[someone]}>{words.wasLetIn(name)}</WithFaces>
      </h2>
      <p class="shell-hint">{words.ifNotYours(date.format(own.admitted_ms ?? 0))}</p>
      <div class="shell-after">
        <button type="button" class="button primary" onClick={() => noteTold(info, own.member)}>
          {words.wasMe}
        </button>
        <ActionButton action={async () => noteTold(await act(info, own, "keep-only"), own.member)}>
          {words.wasNotMe}
        </ActionButton>
      </div>
    </section>
  );
}

export function Requests({ room }: RoomProps) {
  const { asked, joined } = matters(room);
  return (
    <>
      {asked.map(({ member }) => (
        <Asked key={member} room={room} member={member} />
      ))}
      {joined.map((own) => (
        <Joined key={own.member} room={room} own={own} />
      ))}
    </>
  );
}

/** For a table's bar, where it hides nothing of the game and takes no key from it. */
export function RequestsButton({ room }: RoomProps) {
  const words = useAtTableWords().requests;
  const [isOpen, setOpen] = useState(false);
  const [headline] = useHeadlines(room);
  const [first] = Object.values(matters(room)).flat();
  useEffect(() => setOpen(false), [first === undefined]);
  if (!first) return null;
  return (
    <>
      <button
        type="button"
        class={`button quiet icon ${css.bell}`}
        aria-label={headline}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Face face={first.face} />
      </button>
      {isOpen && (
        <Dialog title={words.title} class="shell-narrow" onClose={() => setOpen(false)}>
          <div class="shell-stack">
            <Requests room={room} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** For a reader who is looking elsewhere. It names the first, since a whole class may ask at once. */
export function RequestsAlert({ room }: RoomProps) {
  const [headline] = useHeadlines(room);
  return headline ? <Passing key={headline}>{headline}</Passing> : null;
}
