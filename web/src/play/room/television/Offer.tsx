import { BREAKPOINTS } from "../../../kit/breakpoints";
import { Icon } from "../../../kit/Icon";
import { useMedia } from "../../../kit/media";
import { useRoomWords } from "../../i18n/room";
import { useTelevisionWords } from "../../i18n/television";
import { hostHere, type RoomProps } from "../acting";
import { keepRoom } from "../kept";

/** For a host at a laptop. */
export function TelevisionOffer({ room }: RoomProps) {
  const { asTelevision } = useRoomWords();
  const { offer } = useTelevisionWords();
  if (!useMedia(BREAKPOINTS.television) || !hostHere(room)) return null;
  return (
    <section class="panel shell-stack">
      <p class="shell-hint">{offer}</p>
      <button type="button" class="button" onClick={() => keepRoom(room.info, { isScreen: true })}>
        <Icon name="screen" />
        {asTelevision}
      </button>
    </section>
  );
}
