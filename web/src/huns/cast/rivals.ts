// Who plays in each style. A rival may be seated at any level, as `bot:LEVEL:STYLE`.
import type { Colour } from "../../kit/face/looks";

/** By style, from the foot of the ladder to its top. A name is the same in every language. */
const CAST = {
  glutton: ["Bodo", "lime"],
  racer: ["Lepa", "sky"],
  recruiter: ["Argal", "green"],
  tinker: ["Erko", "blue"],
  hoarder: ["Pica", "yellow"],
  raider: ["Varga", "red"],
  hexer: ["Naja", "purple"],
  spoiler: ["Irbis", "teal"],
} as const satisfies Record<string, [string, Colour]>;

export type Style = keyof typeof CAST;
export const STYLES = Object.keys(CAST) as Style[];

/** A rival's name and face: `Face` draws it, and fetches the portraits when it first must. */
export function rival(style: Style) {
  const [character, colour] = CAST[style];
  return { character, colour, load: async () => (await import("./portraits")).PORTRAITS[style] };
}

/** Of a seat's bot, such as `easy:racer`. */
export const styleOf = (bot: string | null | undefined) => STYLES.find((style) => style === bot?.split(":")[1]);
