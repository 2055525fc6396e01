import * as v from "valibot";
import { useLanguage } from "../kit/i18n";
import { stored } from "../kit/stored";
import { en } from "./i18n/table";
import { fr } from "./i18n/table.fr";
import { useReducedMotion } from "./media";
import css from "./settings.module.css";

/** What each pause is multiplied by. */
const SPEEDS = { slow: 2.2, normal: 1, fast: 0.5, instant: 0 };
type Speed = keyof typeof SPEEDS;

const chosenSpeed = stored("huns.speed", v.nullable(v.picklist(Object.keys(SPEEDS) as Speed[])), null);

function useSpeed(): Speed {
  const usual = useReducedMotion() ? "instant" : "normal";
  return chosenSpeed.value ?? usual;
}

export const useSlowness = () => SPEEDS[useSpeed()];

/** Whether this device ends a turn by itself when nothing is left to do or to undo. */
export const autoEnd = stored("huns.autoEnd", v.boolean(), true);

/** Whether single keys read the table out. Speech input can press them by accident. */
export const readingKeys = stored("huns.keys", v.boolean(), true);

export function Settings() {
  const words = { en, fr }[useLanguage()];
  const speed = useSpeed();
  return (
    <div class={css.settings}>
      <label>
        {words.speed}
        <select
          class="input"
          value={speed}
          onChange={({ currentTarget }) => chosenSpeed.set(currentTarget.value as Speed)}
        >
          {Object.entries(words.speeds).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {Object.entries({ [words.autoEnd]: autoEnd, [words.readingKeys]: readingKeys }).map(([label, { value, set }]) => (
        <label key={label}>
          <input type="checkbox" checked={value} onChange={({ currentTarget }) => set(currentTarget.checked)} />
          {label}
        </label>
      ))}
    </div>
  );
}
