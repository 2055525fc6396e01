import "./site.css";
import { useWords } from "../i18n";
import { en } from "../i18n/site.en";
import { fr } from "../i18n/site.fr";
import { useSiteStatus } from "./status";

export const useSiteWords = () => useWords({ en, fr });

/** Nothing once Python has started. */
export function Starting() {
  const words = useSiteWords();
  const { progress, failed } = useSiteStatus();
  if (progress === 1 || failed) return null;
  return <progress class="site-progress" aria-label={words.starting} value={progress} />;
}

/** On the home page: how far the site is from working with no network. */
export function Readiness() {
  const words = useSiteWords();
  const { progress, failed, offline, hasUpdate, isKept } = useSiteStatus();
  const state = failed ? "broken" : progress < 1 ? "starting" : offline;
  return (
    <div class="site-readiness" data-state={state}>
      <p role="status">
        {words[state]} {hasUpdate && words.update}
      </p>
      <Starting />
      {isKept === false && <p class="shell-hint">{words.notKept}</p>}
    </div>
  );
}

/** `children` say what cannot be done here. */
export function NeedsServer({ children }: { children: string }) {
  return (
    <p class="shell-hint site-limit">
      {children} {useSiteWords().howToServe}
    </p>
  );
}
