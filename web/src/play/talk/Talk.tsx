import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog";
import { LineIcon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { useLoaded } from "../../kit/loading";
import { ProblemText } from "../../kit/Problem";
import { hostHere, type RoomProps } from "../room/acting";
import { type Room, roomInbox } from "../room/connection";
import { useRoomPeople } from "../room/people";
import { hasCompany, type SessionProps } from "../table/session";
import type { Inbox } from "./inbox";
import type { Place } from "./place";
import css from "./talk.module.css";

const BUBBLE = "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3";

type Props = Omit<Place, "chat"> & { inbox: Inbox };

function Lazy({ inbox, isOpen, onClose, ...place }: Props & { isOpen: boolean; onClose(): void }) {
  const { talk } = useShellWords();
  const { value, problem } = useLoaded(place.id, () => Promise.all([import("./Live"), inbox.load()]));
  if (value) {
    const [{ Live }, chat] = value;
    return <Live place={{ ...place, chat }} {...{ isOpen, onClose }} />;
  }
  return (
    problem &&
    isOpen && (
      <Dialog title={talk} class="shell-narrow" onClose={onClose}>
        <ProblemText problem={problem} />
      </Dialog>
    )
  );
}

/** The bar's button. Nothing opens, and nothing takes the focus, unless the player asks. */
function Talk(props: Props) {
  const words = useShellWords();
  const [isOpen, setOpen] = useState(false);
  const byKey = useRef<HTMLElement | null>(null);
  const chat = props.inbox.chat.value;
  const unread = chat?.unread(props.id);

  function onClose() {
    setOpen(false);
    byKey.current?.focus();
  }

  return (
    <>
      <button
        type="button"
        class={`button quiet icon ${css.opener}`}
        aria-expanded={isOpen}
        onClick={({ currentTarget, detail }) => {
          byKey.current = detail ? null : currentTarget;
          // With the focus, it would take the Enter that calls in a race.
          if (detail) currentTarget.blur();
          setOpen(!isOpen);
        }}
      >
        <LineIcon path={BUBBLE} />
        <span class="visually-hidden">{unread ? words.unread(unread) : words.talk}</span>
        {unread ? <b aria-hidden="true">{unread}</b> : null}
      </button>
      {(chat || isOpen) && <Lazy {...props} {...{ isOpen, onClose }} />}
    </>
  );
}

export function TableTalk({ session, room, inbox }: SessionProps & { room?: Room; inbox: Inbox }) {
  const { table, you, people } = session;
  const voices = you.seats.flatMap((seat) => (people[seat] ? { who: people[seat], from: { seat } } : []));
  const isHost = table.room ? Boolean(room && hostHere(room)) : you.host;
  const chat = inbox.chat.value;
  const hasUse = voices.length > 0 || isHost ? hasCompany(session) : chat?.reactors.value.length;
  if (room?.isScreen || !(hasUse || chat?.lines.value.length)) return null;
  return <Talk id={table.id} members={room?.info.members} {...{ inbox, voices, isHost }} />;
}

export function RoomTalk({ room }: RoomProps) {
  const { who } = useRoomPeople(room.info);
  const voices = room.mine.map(({ member }) => ({ who: who(member), from: { member } }));
  if (voices.length === 0) return null;
  const isHost = Boolean(hostHere(room));
  return <Talk id={room.info.key} inbox={roomInbox()} members={room.info.members} {...{ voices, isHost }} />;
}
