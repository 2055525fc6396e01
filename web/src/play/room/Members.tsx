import { useState } from "preact/hooks";
import type { MemberInfo } from "../../generated/rooms";
import { Dialog } from "../../kit/Dialog";
import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { can } from "../../link/way";
import { useRoomWords } from "../i18n/room";
import { Person } from "../Person";
import { PersonForm } from "../PersonForm";
import { hostHere, type RoomProps } from "./acting";
import { join } from "./entering";
import { KnockButton } from "./Knocking";
import { MOST_ON_A_DEVICE } from "./kept";
import { MemberDialog } from "./MemberDialog";
import { useRoomPeople } from "./people";
import css from "./room.module.css";

export function Members({ room }: RoomProps) {
  const words = useRoomWords();
  const shell = useShellWords();
  const { info, mine } = room;
  const { who } = useRoomPeople(info);
  const [opened, open] = useState<string>();
  const [adding, setAdding] = useState(false);
  const isMine = (member: string) => mine.some((each) => each.member === member);
  const shown = info.members.find(({ member }) => member === opened);
  // No guest may act on the owner of the phone that keeps the room.
  const keeper = can.sleep ? info.members.find(({ host }) => host) : undefined;

  function chip({ member, host, present, sits_out }: MemberInfo) {
    const tags = [isMine(member) && shell.tags.you, host && shell.tags.host, present && sits_out && words.sitsOut];
    const content = (
      <>
        <Person who={who(member)} /> <small>{tags.filter(Boolean).join(" · ")}</small>
      </>
    );
    return (
      <li key={member} data-away={!present}>
        {isMine(member) || (hostHere(room) && member !== keeper?.member) ? (
          <button type="button" aria-haspopup="dialog" onClick={() => open(member)}>
            {content}
          </button>
        ) : (
          content
        )}
      </li>
    );
  }

  const here = info.members.filter(({ present }) => present);
  const away = info.members.filter(({ present }) => !present);
  return (
    <section class="panel">
      <h2>{words.here(here.length)}</h2>
      {here.length > 0 && (
        <ul class={css.chips} data-part="chips">
          {here.map(chip)}
        </ul>
      )}
      {away.length > 0 && (
        <>
          <h3>{words.away}</h3>
          <ul class={css.chips} data-part="chips">
            {away.map(chip)}
          </ul>
        </>
      )}
      {mine.length > 0 && mine.length < MOST_ON_A_DEVICE && (
        <button type="button" class="button shell-add" onClick={() => setAdding(true)}>
          <Icon name="plus" />
          {words.addHere}
        </button>
      )}
      {adding && (
        <Dialog title={words.addHere} class="shell-narrow" onClose={() => setAdding(false)}>
          <div class="shell-stack">
            <PersonForm
              label={shell.theirName}
              action={words.add}
              taken={info.members.map(({ face }) => face)}
              onSubmit={(name, face) => join(info, { name, face }).then(() => setAdding(false))}
            >
              <p class="shell-hint">{words.addHint}</p>
            </PersonForm>
            <KnockButton room={room} label={words.knock.isMember} onAsked={() => setAdding(false)} />
          </div>
        </Dialog>
      )}
      {shown && <MemberDialog room={room} member={shown} onClose={() => open(undefined)} />}
    </section>
  );
}
