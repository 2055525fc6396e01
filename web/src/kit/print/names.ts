const MAX_LENGTH = 60;
/** Windows keeps these for its devices. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Names for files, with no extension, that are safe on any disk and differ even where letter case does not count. */
export function distinctNames(texts: string[]): string[] {
  const taken = new Set<string>();
  return texts.map((text) => {
    const letters = [...text.normalize("NFKC").toLowerCase()].slice(0, MAX_LENGTH).join("");
    const stem = letters.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "card";
    let name = stem;
    for (let count = 2; taken.has(name) || RESERVED.test(name); count++) name = `${stem}-${count}`;
    taken.add(name);
    return name;
  });
}
