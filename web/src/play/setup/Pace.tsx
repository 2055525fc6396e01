import { can } from "../../link/way";
import type { GameOptions } from "../game";
import { usePaceWords } from "../i18n/pace";
import { isSlow } from "../pace";

/** So that a game can end even if someone never comes back. */
const SLOW_TURN_SECONDS = 3 * 86_400;

/** A timer that suits one pace would ruin the other, so it changes too. */
export function Pace({ options, onChange }: { options: GameOptions; onChange(options: GameOptions): void }) {
  const words = usePaceWords();
  const choose = (pace: string) =>
    onChange({ ...options, pace, turn_seconds: pace === "slow" && can.invite ? SLOW_TURN_SECONDS : null });
  return (
    <div class="field">
      <label class="field">
        {words.pace}
        <select
          class="input"
          value={isSlow(options) ? "slow" : "live"}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {Object.entries(words.paces).map(([pace, name]) => (
            <option key={pace} value={pace}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {isSlow(options) && <p class="shell-hint">{words.slowHint}</p>}
    </div>
  );
}
