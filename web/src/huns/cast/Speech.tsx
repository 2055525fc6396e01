import type { ComponentChildren } from "preact";
import { Face } from "../../kit/face/Face";
import css from "./cast.module.css";
import { rival, type Style } from "./rivals";
import { useCastWords } from "./words";

interface Props {
  who: Style;
  says: "greets" | "wins" | "loses";
  /** What follows the line, in the bubble. */
  children?: ComponentChildren;
}

/** A rival's portrait, as wide as `--portrait`, and one of their lines. */
export function Speech({ who, says, children }: Props) {
  const words = useCastWords()[who];
  const face = rival(who);
  return (
    <div class={css.speech} data-part="speech">
      <Face face={face} />
      <div>
        <b>
          <span translate={false}>{face.character}</span> {words.title}
        </b>{" "}
        <q>{words[says]}</q>
        {children}
      </div>
    </div>
  );
}
