import { status } from "../../link/site/status";
import css from "./site.module.css";

/** Nothing once Python has started. */
export function Starting({ label }: { label: string }) {
  const { progress, failed } = status.value;
  if (progress === 1 || failed) return null;
  return <progress class={css.progress} aria-label={label} value={progress} />;
}
