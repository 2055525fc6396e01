import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { useRoomWords } from "../i18n/room";
import { PersonForm } from "../PersonForm";
import { Terms } from "../peers/Terms";
import type { RoomProps } from "./acting";
import { join } from "./entering";
import { KnockButton } from "./Knocking";
import { keepRoom } from "./kept";

export function JoinPanel({ room, wasShownOut }: RoomProps & { wasShownOut: boolean }) {
  const words = useRoomWords();
  const { yourName } = useShellWords();
  const { info } = room;
  return (
    <section class="panel shell-stack">
      {wasShownOut && (
        <p class="shell-note" role="alert">
          {words.shownOut}
        </p>
      )}
      <PersonForm
        label={yourName}
        action={words.join}
        isOwn
        taken={info.members.map(({ face }) => face)}
        onSubmit={(name, face) => join(info, { name, face })}
      />
      <KnockButton room={room} label={words.knock.amMember} />
      <button type="button" class="button quiet" onClick={() => keepRoom(info, { isScreen: true })}>
        <Icon name="screen" />
        {words.asTelevision}
      </button>
      <Terms />
    </section>
  );
}
