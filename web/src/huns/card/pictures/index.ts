import { CURSES } from "./curses";
import { EQUIPMENT } from "./equipment";
import { MERCENARIES } from "./mercenaries";
import { RAIDS } from "./raids";
import { TREASURES } from "./treasures";

/** The pictures by the name that a pack gives. Any card may use any of them, whatever its deck. */
export const PICTURES = new Map(
  [EQUIPMENT, RAIDS, MERCENARIES, CURSES, TREASURES].flatMap((pictures) => Object.entries(pictures)),
);
