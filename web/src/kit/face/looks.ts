import type { Face } from "../../generated/tables";
import type { Layer } from "../felt";
import { en } from "../i18n/faces";

export type Character = Face["character"];
export type Colour = Face["colour"];

export const CHARACTER_IDS = Object.keys(en.characters) as Character[];
export const COLOURS = Object.keys(en.colours) as Colour[];

/** By name, which is the same in every language: the colour that it is mostly drawn in. */
export const ROBOTS = {
  Bip: "sky",
  Zig: "orange",
  Odo: "lime",
  Pixel: "pink",
  Turbo: "red",
  Nova: "blue",
  Tic: "teal",
  Gizmo: "brown",
  Watt: "yellow",
  Cosmo: "purple",
  Rivet: "grey",
  Volt: "green",
} as const satisfies Record<string, Colour>;
export type Robot = keyof typeof ROBOTS;

/** A bot that a game has given a name and a portrait. */
export interface Figure {
  /** Its name, which is the same in every language. */
  character: string;
  colour: Colour;
  load(): Promise<Layer[]>;
}

/** The colour as CSS. */
export const paint = (colour: Colour) => `var(--face-${colour})`;

/** The first of `all`, going round from `from`, that is not `used`. */
function firstFree<T>(all: T[], used: unknown[], from: number): T {
  const start = from % all.length;
  return [...all.slice(start), ...all].find((each) => !used.includes(each)) ?? (all[start] as T);
}

export const freeColour = (used: Colour[], from: number) => firstFree(COLOURS, used, from);

/** The wish if its character is free, or else a face like none of `taken`. The same `luck` gives the same one. */
export function faceAmong(taken: (Face | null)[], wish?: Face | null, luck = 0): Face {
  const faces = taken.filter((face) => face !== null);
  const characters = faces.map(({ character }) => character);
  if (wish && !characters.includes(wish.character)) return wish;
  const colours = faces.map(({ colour }) => colour);
  return { character: firstFree(CHARACTER_IDS, characters, luck), colour: freeColour(colours, luck) };
}

/** A face for each wish, no two alike. No wish gives way to someone who had none. */
export function facesFor(wishes: (Face | null | undefined)[], luck = 0): Face[] {
  const faces: Face[] = [];
  for (const [at, wish] of wishes.entries()) {
    const later = wishes.slice(at + 1).map((each) => each ?? null);
    const isGranted = wish && faceAmong(faces, wish) === wish;
    faces.push(isGranted ? wish : faceAmong([...faces, ...later], null, luck));
  }
  return faces;
}

/** For `faceAmong`, so that phones that join at once suggest different faces. */
export const someLuck = () => Math.floor(Math.random() * CHARACTER_IDS.length * COLOURS.length);
