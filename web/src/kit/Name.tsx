import { labelsOf, type Piece } from "./label";

/** A name, kept from turning the direction of the text around it. Only its pieces' ends are ever cut. */
export function Name({ children = "" }: { children: string | Piece[] | undefined }) {
  const pieces = typeof children === "string" ? (labelsOf([children])[0] ?? []) : children;
  // Screen readers would take each piece for a word, so the style sheet gives them the whole name instead.
  const whole = pieces.length > 1 ? pieces.map(({ text }) => text).join("") : undefined;
  return (
    <bdi class="name" translate={false} data-whole={whole}>
      {pieces.map(({ text, least }, at) => (
        <span key={at} data-least={least} aria-hidden={whole ? true : undefined}>
          <span>
            <span>{text}</span>
          </span>
        </span>
      ))}
    </bdi>
  );
}

/** The same for a name inside a sentence, a title or a label. */
export function isolate(name: string | undefined): string {
  return `\u2068${name ?? ""}\u2069`;
}
