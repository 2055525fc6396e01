function plain(text: string): string {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare
    .replace(/\bfled\b/g, "fled flee")
    .replace(/œ/g, "oe")
    .replace(/æ/g, "ae")
    .replace(/['’«»"-]/g, " ");
}

/** French cards say "pillez" and "pillé" where people search for "piller". */
function isConjugatedIn(text: string, word: string): boolean {
  const [, stem, ending] = /^([a-z]{2,})(er|ez|ir|re)$/.exec(word) ?? [];
  const forms =
    ending === "ir"
      ? `${stem}(i|ie|is|ies|it|issez|ez)|${stem?.replace(/u$/, "uy")}ez`
      : `${stem}(e|ee|es|ees|er|ez|ent|u|us)`;
  return stem !== undefined && new RegExp(`\\b(${forms})\\b`).test(text);
}

/** Whether the texts hold every word of the query, whatever the accents, case and apostrophes. */
export function matches(query: string, ...texts: string[]): boolean {
  const all = plain(texts.join(" "));
  return plain(query)
    .split(/\s+/)
    .every((word) => all.includes(word) || isConjugatedIn(all, word));
}
