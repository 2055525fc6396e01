/** A user's text, kept from turning the direction of the line around it. */
export function Name({ children }: { children: string | undefined }) {
  return <bdi class="name">{children}</bdi>;
}

/** The same for a name inside a sentence, a title or a label. */
export function isolate(name: string | undefined): string {
  return `\u2068${name ?? ""}\u2069`;
}
