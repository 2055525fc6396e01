import { Face } from "../kit/face/Face";
import { paint } from "../kit/face/looks";
import { Name } from "../kit/Name";
import type { Someone } from "./names";
import css from "./person.module.css";
import { signOn } from "./talk/signs";

/** A face and a label, which gives way in a narrow place but never reads as another's. `--face` sizes the face. */
export function Person({ who }: { who: Someone | undefined }) {
  return (
    <span class={css.person} data-part="person">
      <Face face={who?.face ?? null}>{signOn(who?.face)}</Face>
      <Name>{who?.label}</Name>
    </span>
  );
}

/** Everyone at a game, in small, on as few lines as their labels allow. `children` is a word before them. */
export function People({ people, children }: { people: Someone[]; children?: string }) {
  return (
    <span class={`shell-hint ${css.people}`}>
      {children && <span>{children}</span>}
      {people.map((who, at) => (
        <Person key={at} who={who} />
      ))}
    </span>
  );
}

/** A sentence, with a face before each name that it has `isolate`d. */
export function WithFaces({ people, children }: { people: Someone[]; children: string }) {
  return children.split(/(\u2068[^\u2069]*\u2069)/).map((text, at) => {
    const face = at % 2 === 1 && people.find(({ name }) => name === text.slice(1, -1))?.face;
    return face ? (
      <span key={at} class={css.mention}>
        <Face face={face} />
        {text}
      </span>
    ) : (
      text
    );
  });
}

/** A style that sets `--player`. */
export const inColourOf = (who: Someone | undefined) => who && { "--player": paint(who.colour) };
