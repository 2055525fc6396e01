import { useState } from "preact/hooks";
import { isolate } from "../../kit/Name";
import { useRoomWords } from "../i18n/room";
import { WithFaces } from "../Person";
import { act, type RoomProps } from "./acting";
import type { Mine } from "./connection";
import { Faces } from "./Faces";
import { useRoomPeople } from "./people";
import { Warning } from "./Warning";

interface Props extends RoomProps {
  host: Mine;
  member: string;
  onClose(): void;
}

/** Asks who else this member is, and then which of the two stays. */
export function Merge({ room: { info }, host, member, onClose }: Props) {
  const words = useRoomWords().merge;
  const { who, everyone } = useRoomPeople(info);
  const [pair, setPair] = useState<[string, string]>();
  const name = (id: string) => isolate(who(id).name);
  if (!pair) {
    const others = info.members.filter((each) => each.member !== member);
    return (
      <div class="shell-stack">
        <p>{words.whoElse(name(member))}</p>
        <Faces info={info} among={others} onPick={async (other) => setPair([member, other])} />
      </div>
    );
  }
  const [stays, goes] = pair;
  const becomesHost = info.members.filter((each) => each.host && pair.includes(each.member)).length === 1;
  return (
    <Warning
      yes={words.yes}
      onYes={() => act(info, host, "merge", { member: stays, other: goes }).then(onClose)}
      onNo={onClose}
    >
      <p role="status">
        <WithFaces people={everyone}>{words.outcome(name(stays), name(goes))}</WithFaces> {becomesHost && words.asHost}
      </p>
      <button type="button" class="button" onClick={() => setPair([goes, stays])}>
        {words.swap(name(goes))}
      </button>
    </Warning>
  );
}
