import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { NameForm } from "../../kit/NameForm";
import { ownName } from "../../link/device";
import { useRoomWords } from "../i18n/room";
import type { RoomProps } from "./acting";
import { join } from "./entering";
import { keepRoom } from "./kept";

export function JoinPanel({ room: { info }, wasShownOut }: RoomProps & { wasShownOut: boolean }) {
  const words = useRoomWords();
  const { yourName } = useShellWords();
  const enter = (name: string) => join(info, name).then(() => ownName.set(name));
  return (
    <section class="panel shell-stack">
      {wasShownOut && (
        <p class="shell-note" role="alert">
          {words.shownOut}
        </p>
      )}
      <NameForm label={yourName} action={words.join} initial={ownName.value} isOwn onSubmit={enter} />
      {info.games_played > 0 && <p class="shell-hint">{words.beenBefore}</p>}
      <button type="button" class="button quiet" onClick={() => keepRoom(info, { isScreen: true })}>
        <Icon name="screen" />
        {words.asTelevision}
      </button>
    </section>
  );
}
