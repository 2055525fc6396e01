import { useSetting } from "../../shell/setting";
import { useWording } from "../wording";

/** Whether this device ends a turn by itself when nothing else is legal, which gives up the chance to undo. */
export const useAutoEnd = () => useSetting("huns.autoEnd", false);

export function AutoEnd() {
  const { words } = useWording();
  const [on, setOn] = useAutoEnd();
  return (
    <label class="h-auto-end">
      <input type="checkbox" checked={on} onChange={(event) => setOn(event.currentTarget.checked)} />
      {words.autoEnd}
    </label>
  );
}
