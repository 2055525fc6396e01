import { useLanguage } from "../shell/i18n";
import { useSetting } from "../shell/setting";
import { en } from "./i18n/table.en";
import { fr } from "./i18n/table.fr";
import { useReducedMotion } from "./media";

/** What each pause is multiplied by. */
const SPEEDS = { slow: 2.2, normal: 1, fast: 0.5, instant: 0 };
type Speed = keyof typeof SPEEDS;

function useSpeed(): [Speed, (speed: string) => void] {
  const usual = useReducedMotion() ? "instant" : "normal";
  const [speed, setSpeed] = useSetting<string>("huns.speed", usual);
  return [Object.hasOwn(SPEEDS, speed) ? (speed as Speed) : usual, setSpeed];
}

export const useSlowness = () => SPEEDS[useSpeed()[0]];

/** Whether this device ends a turn by itself when nothing is left to do. */
export const useAutoEnd = () => useSetting("huns.autoEnd", true);

export function Settings() {
  const words = { en, fr }[useLanguage()];
  const [speed, setSpeed] = useSpeed();
  const [autoEnd, setAutoEnd] = useAutoEnd();
  return (
    <div class="h-settings">
      <label>
        {words.speed}
        <select class="input" value={speed} onChange={({ currentTarget }) => setSpeed(currentTarget.value)}>
          {Object.entries(words.speeds).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        <input type="checkbox" checked={autoEnd} onChange={({ currentTarget }) => setAutoEnd(currentTarget.checked)} />
        {words.autoEnd}
      </label>
    </div>
  );
}
