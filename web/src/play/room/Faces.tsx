import { useRef } from "preact/hooks";
import type { MemberInfo, RoomInfo } from "../../generated/rooms";
import { FormProblem } from "../../kit/Problem";
import { useSubmit } from "../../kit/submit";
import { Person } from "../Person";
import { useRoomPeople } from "./people";
import css from "./room.module.css";

interface Props {
  info: RoomInfo;
  among: MemberInfo[];
  onPick(member: string): Promise<unknown>;
}

/** Members to pick one from, with faces large enough for a child who cannot read. */
export function Faces({ info, among, onPick }: Props) {
  const { who } = useRoomPeople(info);
  const picked = useRef("");
  const { submit, problem } = useSubmit(() => onPick(picked.current));
  return (
    <>
      <FormProblem problem={problem} />
      <div class={css.faces}>
        {among.map(({ member }) => (
          <button
            key={member}
            type="button"
            class="button"
            onClick={(event) => {
              picked.current = member;
              submit(event);
            }}
          >
            <Person who={who(member)} />
          </button>
        ))}
      </div>
    </>
  );
}
