import type { VNode } from "preact";
import type { Face } from "../../generated/tables";
import type { Reacted } from "../../generated/talk";
import css from "./reaction.module.css";
import { signs } from "./signs";

const SHOWN_MS = 4000;

export const REACTIONS: Record<Reacted["reaction"], string> = {
  hello: "👋",
  bravo: "👏",
  laugh: "😄",
  wow: "😮",
  think: "🤔",
  thanks: "💛",
};
const SIGNS = { ...REACTIONS, said: "💬" };

const timers = new Map<string, ReturnType<typeof setTimeout>>();

/** It is drawn inside the face, so it moves nothing and takes no tap. */
export function flash({ character }: Face, sign: keyof typeof SIGNS): void {
  const show = (drawing?: VNode) => {
    signs.value = { ...signs.peek(), [character]: drawing };
  };
  show(
    <g key={sign} class={css.reaction} data-reaction={sign}>
      <circle cx="32" cy="32" r="42" />
      <text x="32" y="34">
        {SIGNS[sign]}
      </text>
    </g>,
  );
  clearTimeout(timers.get(character));
  timers.set(
    character,
    setTimeout(() => show(), SHOWN_MS),
  );
}
