import { useEffect } from "preact/hooks";
import { ActionButton } from "../../kit/ActionButton";
import { recheck, updateNow } from "../../link/site/offline";
import { status } from "../../link/site/status";
import { useSiteWords } from "../i18n/site";
import { Starting } from "./Starting";
import css from "./site.module.css";

const RECHECK_MS = 3000;

/** On the home page: how far the site is from working with no network. */
export function Readiness() {
  const words = useSiteWords();
  const { progress, failed, offline, hasUpdate } = status.value;
  useEffect(() => {
    recheck();
    const timer = setInterval(recheck, RECHECK_MS);
    return () => clearInterval(timer);
  }, []);
  const state = failed ? "broken" : progress < 1 ? "starting" : offline;
  return (
    <div class={css.readiness} data-part="readiness" data-state={state}>
      <p role="status">
        {words[state]} {hasUpdate && words.update}
      </p>
      <Starting label={words.starting} />
      {hasUpdate && <ActionButton action={updateNow}>{words.updateNow}</ActionButton>}
    </div>
  );
}
