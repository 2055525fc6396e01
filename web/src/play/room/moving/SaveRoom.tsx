import { ActionButton } from "../../../kit/ActionButton";
import { Icon } from "../../../kit/Icon";
import { Refusal } from "../../../kit/refusal";
import { can } from "../../../link/way";
import { today } from "../../progress/days";
import { offer } from "../../progress/disk";
import type { RoomProps } from "../acting";
import { asFile, lastSaves, savedRoom } from "./file";
import { useMovingWords } from "./words";

/** For the rest of the evening. */
const PUT_OFF_MS = 12 * 3_600_000;

function Save({ room: { info } }: RoomProps) {
  const words = useMovingWords();
  async function save() {
    const saved = await savedRoom(info.key).catch(() => Promise.reject(new Refusal("not_saved")));
    const name = info.name.match(/[\p{L}\p{N}]+/gu) ?? [];
    offer(asFile(saved), `${["tablee", ...name, today()].join("-")}.json`);
    lastSaves(info.key).set({ results: saved.results.length });
  }
  return (
    <ActionButton action={save}>
      <Icon name="save" />
      {words.save}
    </ActionButton>
  );
}

/** For the room's menu. It shows only on the device that holds the room. */
export function SaveRoomButton({ room }: RoomProps) {
  const words = useMovingWords();
  if (!can.playOffline) return null;
  return (
    <>
      <Save room={room} />
      <p class="shell-hint">{words.control}</p>
    </>
  );
}

/** Reminds the device that holds the room, once it has something to lose. */
export function SaveRoomPrompt({ room }: RoomProps) {
  const words = useMovingWords();
  const { info, mine } = room;
  const last = lastSaves(info.key);
  const { results, quietUntilMs = 0 } = last.value;
  const unsaved = info.games_played + info.games_voided - (results ?? 0);
  const isDue = unsaved > 0 || (results === undefined && info.members.length > Math.max(1, mine.length));
  if (!can.playOffline || !isDue || Date.now() < quietUntilMs) return null;
  const putOff = () => last.set({ results, quietUntilMs: Date.now() + PUT_OFF_MS });
  return (
    <section class="shell-note shell-stack" aria-label={words.save}>
      <p>
        {results === undefined ? words.why : words.whyAgain(unsaved)} {words.control}
      </p>
      <div class="shell-after">
        <Save room={room} />
        <button type="button" class="button quiet" onClick={putOff}>
          {words.later}
        </button>
      </div>
    </section>
  );
}
