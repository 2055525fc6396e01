/** Progress as a file. One that is refused is refused whole. */

import { CHECKS, type Progress, salvage } from "./progress";

const FORMAT = "tablee-topthat-progress";
const VERSION = 1;
const MAX_BYTES = 1_000_000;

export type Refusal = "tooLarge" | "unreadable" | "foreign" | "newer" | "damaged";

export function writeProgress(progress: Progress): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...progress }, null, 2)}\n`;
}

/** Unlike `Blob.text`, a `FileReader` follows a byte order mark: Windows editors may save the file again as UTF-16. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });
}

export async function readProgress(file: Blob): Promise<Progress | Refusal> {
  return file.size > MAX_BYTES ? "tooLarge" : parseProgress(await textOf(file));
}

export function parseProgress(text: string): Progress | Refusal {
  let content: Record<string, unknown>;
  try {
    content = Object(JSON.parse(text));
  } catch {
    return "unreadable";
  }
  if (content.format !== FORMAT) return "foreign";
  if (typeof content.version === "number" && content.version > VERSION) return "newer";
  const isSound = Object.entries(CHECKS).every(([list, check]) => {
    const entries = content[list];
    return Array.isArray(entries) && entries.every(check);
  });
  return isSound && content.version === VERSION ? salvage(content) : "damaged";
}
