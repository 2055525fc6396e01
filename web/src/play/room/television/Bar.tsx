import { Icon } from "../../../kit/Icon";
import { useShellWords } from "../../../kit/i18n/shell";
import { can } from "../../../link/way";
import { useTelevisionWords } from "../../i18n/television";
import { typed, useSharedAddress } from "../../share/address";
import { spaced } from "../../share/Invite";
import { hostHere, type RoomProps } from "../acting";
import { keepRoom } from "../kept";
import css from "./television.module.css";

export function LeaveTelevision({ room }: RoomProps) {
  const words = useTelevisionWords();
  const label = hostHere(room) ? words.backToHosting : words.leave;
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      onClick={() => keepRoom(room.info, { isScreen: false })}
    >
      <Icon name="screen" />
      <span class={css.wide}>{label}</span>
    </button>
  );
}

/** In a table's bar: the way in for latecomers, and the way out for a member whose device this is. */
export function Bar({ room }: RoomProps) {
  const words = useShellWords();
  const address = useSharedAddress();
  const { code } = room.info;
  return (
    <>
      <span class={css.atTable} hidden />
      {can.invite && code && address && !address.obstacle && (
        <p class={`${css.code} ${css.wide}`}>
          {words.toJoin} {typed(address.root)} · <strong>{spaced(code)}</strong>
        </p>
      )}
      {room.mine.length > 0 && <LeaveTelevision room={room} />}
    </>
  );
}
