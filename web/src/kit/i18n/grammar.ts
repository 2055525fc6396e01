/** What the language files need to count and to list. */
function grammarOf(locale: string) {
  const rules = new Intl.PluralRules(locale);
  const lists = new Intl.ListFormat(locale);
  /** The form that goes with this count. French has a third, for millions, which reads as `other`. */
  const plural = (count: number, one: string, other = `${one}s`) => (rules.select(count) === "one" ? one : other);
  return {
    plural,
    /** "2 cards". */
    many: (count: number, one: string, other?: string) => `${count} ${plural(count, one, other)}`,
    /** "a, b and c". */
    list: (items: string[]) => lists.format(items),
  };
}

export const english = grammarOf("en-GB");
export const french = {
  ...grammarOf("fr"),
  /** "d’Yves", but "de Yann". A name may start with a mark that isolates its direction. */
  de: (name: string) => (/^\u2068?([aeiouœæ]|y[^aeiou\p{M}])/iu.test(name.normalize("NFD")) ? "d’" : "de ") + name,
};
