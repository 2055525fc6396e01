import type { ComponentChildren } from "preact";
import { useShellWords } from "../kit/i18n/shell";
import css from "./ruling.module.css";

/** Sets a ruling of ours apart from the published rules. May stand alone or inside a paragraph. */
export function Ruling({ children }: { children: ComponentChildren }) {
  return (
    <span class={css.ruling} role="note">
      <strong class={css.label}>{useShellWords().ruling}</strong> {children}
    </span>
  );
}
