import type { MemberInfo, RoomInfo } from "../../../generated/rooms";
import { isolate } from "../../../kit/Name";
import { useRoomWords } from "../../i18n/room";
import { WithFaces } from "../../Person";
import { useRoomPeople } from "../people";

/** At the table that they were last dealt to. */
export function isPlaying({ tables }: RoomInfo, { member, table }: MemberInfo): boolean {
  return tables.some((it) => it.id === table && it.live && it.status === "playing" && it.playing.includes(member));
}

/** Why those who are here and not ready are not dealt in. */
export function LeftOut({ info, slow }: { info: RoomInfo; slow: boolean }) {
  const words = useRoomWords().notDealt;
  const { who, everyone } = useRoomPeople(info);
  const left = info.members.filter(({ member, present, sits_out }) =>
    slow ? sits_out : present && !info.ready.includes(member),
  );
  const reasonOf = (each: MemberInfo) =>
    !slow && isPlaying(info, each) ? "playing" : each.sits_out ? "sitsOut" : "sharing";
  return (["playing", "sharing", "sitsOut"] as const).map((reason) => {
    const names = left.filter((each) => reasonOf(each) === reason).map(({ member }) => isolate(who(member).name));
    return (
      names.length > 0 && (
        <p key={reason} class="shell-hint">
          <WithFaces people={everyone}>{words[reason](names)}</WithFaces>
        </p>
      )
    );
  });
}
