import type { RoomInfo } from "../../generated/rooms";
import { can } from "../../link/way";
import { usePeerWords } from "../i18n/peers";
import { useRoomWords } from "../i18n/room";
import { Invite } from "../share/Invite";
import { Share } from "../share/Share";

/** Only a server can find a room from a short code. */
export function RoomInvite({ info: { id, key, code } }: { info: RoomInfo }) {
  const { scan } = usePeerWords();
  const shared = { path: `r/${id}`, label: useRoomWords().roomLink, isInvitation: true };
  if (can.invite) return <Invite {...shared} code={code} />;
  return <Share {...shared} room={key} beside={() => <p class="shell-hint">{scan}</p>} />;
}
