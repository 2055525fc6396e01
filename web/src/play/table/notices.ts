import type { ShellWords } from "../../kit/i18n/shell";
import { isolate } from "../../kit/Name";
import type { Session } from "./session";

export interface NoticeText {
  version: number;
  text: string;
}

/** What happened to the seats, in words, oldest first. */
export function noticesOf({ log, names }: Session, words: ShellWords): NoticeText[] {
  return log.flatMap(({ version, notice }) => {
    // A default's answer is told in the game's own log.
    if (!notice || notice.kind === "default") return [];
    const name = notice.seat === null ? words.theScreen : isolate(names[notice.seat]);
    return { version, text: words.notices[notice.kind](name) };
  });
}
