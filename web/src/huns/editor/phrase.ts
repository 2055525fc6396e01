// A condition or an effect, between its one spelling in a row and the menus that change it.
import { find, VOCABULARY, type Word } from "./vocabulary";

export interface Phrase {
  word: Word;
  /** The words given for each part that it takes. A scale is the two parts `per` and `max`. */
  parts: Record<string, string[]>;
  otherwise?: Phrase;
}

const SEVERAL = ["NUMBERS", "COLOURS", "DECKS"];

export const partsOf = ({ takes = "" }: Word) =>
  takes.replace("SCALE", "per max").replace(/[[\]]/g, "").split(" ").filter(Boolean);

export const isOptional = ({ takes = "" }: Word, part: string) => takes.includes(`[${part}]`) || /^[a-z]/.test(part);

const CHOICE = new RegExp(` or (?=(?:${VOCABULARY.effects.map(({ id }) => id).join("|")})(?: |$))`);

export function readPhrase(text: string): Phrase | undefined {
  const [first = "", other] = text.split(CHOICE);
  const [id, ...rest] = first.split(" ");
  const word = find("effects", id) ?? find("conditions", id);
  if (!word) return undefined;
  const parts: Phrase["parts"] = {};
  for (const part of partsOf(word)) {
    if (SEVERAL.includes(part)) parts[part] = rest.splice(0).filter((each) => each !== "or" && each !== "and");
    else if (part === "per" || part === "max") parts[part] = rest[0] === part ? rest.splice(0, 2).slice(1) : [];
    else parts[part] = rest.splice(0, 1);
  }
  return { word, parts, otherwise: other === undefined ? undefined : readPhrase(other) };
}

export function writePhrase({ word, parts, otherwise }: Phrase): string {
  const given = partsOf(word).flatMap((part) => {
    const words = parts[part] ?? [];
    if (words.length === 0) return [];
    return part === "per" || part === "max" ? [part, ...words] : words.join(part === "NUMBERS" ? " or " : " ");
  });
  return [word.id, ...given, ...(otherwise ? ["or", writePhrase(otherwise)] : [])].join(" ");
}

export const readCell = (cell = ""): Phrase[] => cell.split(", ").flatMap((text) => readPhrase(text) ?? []);
export const writeCell = (phrases: Phrase[]) => phrases.map(writePhrase).join(", ");

/** The word as its example has it, with one number for every player count. */
export function sample(word: Word): Phrase {
  return readPhrase((word.example ?? "").replace(/(\d+)\/\d+\/\d+/g, "$1")) ?? { word, parts: {} };
}
