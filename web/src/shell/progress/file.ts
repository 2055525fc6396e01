/** Progress as a file. One that is refused is refused whole. */

import { GAMES } from "../games";

const FORMAT = "tablee-progress";
const VERSION = 1;
const MAX_BYTES = 1_000_000;

export type Refusal = "tooLarge" | "unreadable" | "foreign" | "newer" | "damaged";
type Content = Record<string, unknown>;

export const PARTS = Object.values(GAMES).flatMap(({ progress }) => progress ?? []);

export function writeProgress(): string {
  const content = Object.assign({ format: FORMAT, version: VERSION }, ...PARTS.map((part) => part.save()));
  return `${JSON.stringify(content, null, 2)}\n`;
}

/** Unlike `Blob.text`, a `FileReader` follows a byte order mark: Windows editors may save the file again as UTF-16. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });
}

export async function readProgress(file: Blob): Promise<Content | Refusal> {
  return file.size > MAX_BYTES ? "tooLarge" : parseProgress(await textOf(file));
}

export function parseProgress(text: string): Content | Refusal {
  let content: Content;
  try {
    content = Object(JSON.parse(text));
  } catch {
    return "unreadable";
  }
  if (![FORMAT, ...PARTS.flatMap((part) => part.formerFormat ?? [])].includes(String(content.format))) return "foreign";
  if (typeof content.version === "number" && content.version > VERSION) return "newer";
  return content.version === VERSION && PARTS.every((part) => part.isSound(content)) ? content : "damaged";
}
