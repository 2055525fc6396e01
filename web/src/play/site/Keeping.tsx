/** Advice on where this device keeps its games. */

import * as v from "valibot";
import { stored } from "../../kit/stored";
import { status } from "../../link/site/status";
import { useSiteWords } from "../i18n/site";
import { NotFound } from "../Notices";
import { SaveButton, Transfer } from "../progress/Transfer";
import css from "./site.module.css";

const isSettledIn = stored("site.settledIn", v.boolean(), false);

/** On Apple's systems, an installed app has a storage of its own. */
const appStartsEmpty = () => "standalone" in navigator || /iPhone|iPad/.test(navigator.userAgent);
const isInstalled = () => Reflect.get(navigator, "standalone") || matchMedia("(display-mode: standalone)").matches;

export function MovingIn() {
  const { movingIn } = useSiteWords();
  if (!isInstalled() || !appStartsEmpty() || isSettledIn.value) return null;
  return (
    <section class={`shell-stack ${css.advice}`}>
      <div class="shell-note">
        <h2>{movingIn.title}</h2>
        <p>{movingIn.hint}</p>
        <button type="button" class="button" onClick={() => isSettledIn.set(true)}>
          {movingIn.done}
        </button>
      </div>
      <Transfer />
    </section>
  );
}

/** In place of a table that this device does not have. */
export function Elsewhere() {
  return (
    <NotFound said={useSiteWords().elsewhere}>
      <Transfer />
    </NotFound>
  );
}

export function Keeping() {
  const words = useSiteWords();
  // The app sends people here for the file, whatever they have played.
  if (status.value.isKept !== false && (isInstalled() || !appStartsEmpty())) return null;
  return (
    <div class={css.advice}>
      <p class="shell-hint">
        {words.notKept} {!isInstalled() && (appStartsEmpty() ? words.installEmpty : words.install)}
      </p>
      <SaveButton label={words.saveGames} />
    </div>
  );
}
