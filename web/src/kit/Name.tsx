/** What may be all that tells namesakes apart: the "(2)" that they are given, or an initial. */
const ENDING = /^(.+)( \(\d+\)| \S{1,2})$/u;

/** A player's name on one line, kept from turning the direction of the text around it. Its ending is never cut. */
export function Name({ children = "" }: { children: string | undefined }) {
  const [, start = children, ending] = ENDING.exec(children) ?? [];
  return (
    <bdi class="name" translate={false}>
      <span>{start}</span>
      {ending}
    </bdi>
  );
}

/** The same for a name inside a sentence, a title or a label. */
export function isolate(name: string | undefined): string {
  return `\u2068${name ?? ""}\u2069`;
}
