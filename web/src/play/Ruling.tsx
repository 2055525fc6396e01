import type { ComponentChildren } from "preact";
import { useShellWords } from "../kit/i18n/shell";

/** Sets a ruling of ours apart from the published rules. May stand alone or inside a paragraph. */
export function Ruling({ children }: { children: ComponentChildren }) {
  return (
    <span class="ruling" role="note">
      <strong class="ruling-label">{useShellWords().ruling}</strong> {children}
    </span>
  );
}
