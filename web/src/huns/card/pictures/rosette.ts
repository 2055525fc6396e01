import type { CardFace } from "../../../generated/huns";
import { around, at, cord, type Dye, felt, type Layer, oval, stitch, turned } from "../../../kit/felt";
import type { Colour } from "../../model";
import { horns } from "./motifs";

const DECK_DYES: Record<Colour, Dye> = { blue: "blue", red: "red", green: "green", black: "night", yellow: "gold" };
const ACCENTS: Dye[] = ["red", "orange", "teal", "plum", "wood", "navy", "lime", "pink"];

const PETALS: ((dye: Dye) => Layer[])[] = [
  (dye) => [felt(dye, "M32 2l6 13H26z")],
  (dye) => [felt(dye, "M32 2c8 6 6 11 0 15-6-4-8-9 0-15z"), stitch("cream", "M32 6v7")],
  (dye) => [felt(dye, oval(32, 9, 6)), at(32, 8, 0.55, horns("cream"))],
  (dye) => [cord(dye, 1.8, "M32 14V8c0-6-7-5-5.5-1M32 8c0-6 7-5 5.5-1")],
  (dye) => [felt(dye, "M32 2l5.5 6-5.5 8-5.5-8z"), felt("cream", oval(32, 8, 1.3))],
  (dye) => [felt(dye, "M27 14C25 6 32 2 39 4c-5 2-4 6-2 10z")],
];

/** A felt medallion for a card with no picture. Its name picks the cut; its deck and its cubes pick the dyes. */
export function rosette(face: CardFace): Layer[] {
  let seed =
    [...face.names.en].reduce((hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619), 1) >>> 0;
  const pick = <T>(choices: T[]): T => {
    const choice = choices[seed % choices.length] as T;
    seed = Math.floor(seed / choices.length);
    return choice;
  };
  const named = [...face.effects, ...face.conditions].flatMap(({ colours }) => colours)[0];
  const count = pick([4, 5, 6, 7, 8]);
  return [
    turned(180 / count, ...around(count, at(4.8, 3.6, 0.85, ...pick(PETALS)(pick(ACCENTS))))),
    ...around(count, ...pick(PETALS)(DECK_DYES[face.deck])),
    felt(named ? DECK_DYES[named] : pick(ACCENTS), oval(32, 24, 11.5)),
    felt("cream", oval(32, 24, 8.8)),
  ];
}
