/** Progress as a file. One that is refused is refused whole. */

import { CHECKS, type Progress, salvage } from "./progress";

const FORMAT = "tablee-topthat-progress";
const VERSION = 1;
const MAX_BYTES = 1_000_000;

export type Refusal = "tooLarge" | "unreadable" | "foreign" | "newer" | "damaged";

export function writeProgress(progress: Progress): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...progress }, null, 2)}\n`;
}

/** Windows editors may save it again as UTF-16. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export async function readProgress(file: Blob): Promise<Progress | Refusal> {
  if (file.size > MAX_BYTES) return "tooLarge";
  let content: Record<string, unknown>;
  try {
    content = Object(JSON.parse(decode(new Uint8Array(await file.arrayBuffer()))));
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
