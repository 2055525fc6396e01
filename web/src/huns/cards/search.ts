/** Words that a card and its reader may use for one thing, and that no ending joins. */
const FAMILIES = [
  "dé dés die dice",
  "point points pv vp score scores rapporte rapportent",
  "flee fled fleeing",
  "fuir fui fuis fuit fuite fuyez",
  "steal steals stealing stole stolen theft",
  "lose loses losing lost loss",
  "perdre perdez perd perdu perdus perte pertes",
  "draw draws drawing drew drawn",
  "colour colours color colors",
  "cube cubes richesse richesses",
].map((family) => family.split(" "));

const ENDINGS = "s x e es ee ees er ez ent re i ie is it ir issez issage age ages tion ation ed ing y ies".split(" ");
const SHORTEST_STEM = 3;

interface Word {
  letters: string;
  stems: string[];
  family: string[] | undefined;
}

function wordOf(typed: string): Word {
  const letters = typed.normalize("NFKD").replace(/\p{M}/gu, "").replace(/œ/g, "oe").replace(/æ/g, "ae");
  const endings = ENDINGS.filter((each) => letters.endsWith(each) && letters.length - each.length >= SHORTEST_STEM);
  return {
    letters,
    stems: [letters, ...endings.map((each) => letters.slice(0, -each.length))],
    family: FAMILIES.find((each) => each.includes(typed)),
  };
}

const split = (text: string) =>
  text
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

function answers(word: Word, sought: Word): boolean {
  if (sought.family && sought.family === word.family) return true;
  // "dé" is a whole word, not the start of "de" or "désigner", and 1 is not the start of 12.
  if (sought.family?.[0] === "dé") return false;
  if (/^\d+$/.test(sought.letters)) return word.letters === sought.letters;
  return word.letters.startsWith(sought.letters) || sought.stems.some((stem) => word.stems.includes(stem));
}

/** Whether each word of the query starts a word of the texts or is another form of one, whatever the accents and case. */
export function matches(query: string, ...texts: string[]): boolean {
  // Alone, "de" is "dé" typed without its accent.
  const sought = split(query.replace(/^\s*des?\s*$/i, "dé")).map(wordOf);
  if (sought.length === 0) return true;
  const words = split(texts.join(" ")).map(wordOf);
  return sought.every((each) => words.some((word) => answers(word, each)));
}
