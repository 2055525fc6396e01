function plain(text: string): string {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare
    .replace(/œ/g, "oe")
    .replace(/æ/g, "ae")
    .replace(/['’«»"-]/g, " ");
}

/** Whether the texts hold every word of the query, whatever the accents, case and apostrophes. */
export function matches(query: string, ...texts: string[]): boolean {
  const all = plain(texts.join(" "));
  return plain(query)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
