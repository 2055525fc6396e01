/** Pieces that several pictures share. Unless it says otherwise, each is centred on the origin. */
import { cord, type Dye, dots, felt, type Layer, oval, patch, stitch, thread } from "../../../kit/felt";

/** The ram's horns of steppe felts. */
export const horns = (dye: Dye): Layer =>
  thread(dye, 1.3, "M0 4V0c0-5-7-5-7-1 0 3 4 3 4 .5M0 0c0-5 7-5 7-1 0 3-4 3-4 .5");

export const sparkle = patch("cream", "M0-4Q.6-.6 4 0 .6.6 0 4-.6.6-4 0-.6-.6 0-4z");

export const coin = [felt("gold", oval(0, 0, 4)), thread("tan", 0.8, oval(0, 0, 2.4))];

/** Its foot is on the origin. */
export const flame = [
  felt("red", "M0 0c-9 0-11-8-7-14q1 3 3 3c-1-5 2-8 6-10-1 5 3 6 3 10q2-1 2-4C12-8 9 0 0 0z"),
  patch("orange", "M0 0c-7 0-7-6-5-9l3 1q-1-4 2-7c0 4 3 5 3 8l3-1C7-3 5 0 0 0z"),
  patch("gold", "M0 0c-4 0-4-4 0-8 4 4 4 8 0 8z"),
];

export const wheel = [
  cord("sand", 1.8, "M-16 0h32M0-16v32M-11-11l22 22M11-11l-22 22"),
  cord("wood", 4.4, oval(0, 0, 17)),
  stitch("sand", oval(0, 0, 17)),
  felt("red", oval(0, 0, 4.6)),
  felt("gold", oval(0, 0, 1.6)),
];

/** It points up. */
export const arrow = [
  cord("sand", 1.2, "M0-14v30"),
  felt("steel", "M0-21l3.5 8L0-14.5-3.5-13z"),
  felt("red", "M0 9l3 3v7l-3-3-3 3v-7z"),
];

/** Its foot is on the origin. */
export const yurt = [
  felt("cream", "M-14 0v-10l11-8h6l11 8V0z"),
  patch("red", "M-14-10.5h28v2.5h-28z"),
  felt("orange", "M-3 0v-7h6v7z"),
];

export const cloud = (dye: Dye): Layer =>
  felt(dye, "M-10 5a4.5 4.5 0 0 1 0-9 7 7 0 0 1 13-2 5 5 0 0 1 7 3 4 4 0 0 1 0 8z");

/** In place, facing right, without legs or tail. */
export const horseBody = (dye: Dye): Layer[] => [
  felt("bark", "M33 19c1-7 6-13 13-12l-4 10z"),
  felt(
    dye,
    "M16 20c5-3 12 0 19-2 4-2 6-8 11-10l1-3 2 3c3 2 6 7 8 10-1 3-3 3-5 1l-4-2c-2 4-2 9-5 13-6 3-14 2-20 1-8 1-11-7-7-11z",
  ),
  patch("ink", dots(0.8, 50, 12)),
];

/** In place: head and shoulders, left of centre so that the right is free for the tools of a trade. */
export const bust = (coat: Dye, trim: Dye): Layer[] => [
  felt(coat, "M8 50c0-13 5-18 17-19 12 1 17 6 17 19z"),
  thread(trim, 2.2, "M20 33l5 6M30 33l-9 11v6"),
  felt("skin", `${dots(1.8, 17, 23, 33, 23)}M17 20a8 8 0 0 1 16 0v4a8 9 0 0 1-16 0z`),
  patch("pink", dots(1.5, 19.8, 26, 30.2, 26)),
  patch("ink", dots(1, 21.7, 22.5, 28.3, 22.5)),
  thread("bark", 0.8, "M24.3 25.5h1.4M23.3 29q1.7 1 3.4 0"),
];

export const moustache = thread("ink", 1.4, "M20 31q0-4 5-3.6 5-.4 5 3.6");
export const beard = (dye: Dye): Layer[] => [
  felt(dye, "M17 25q3 4 8 2 5 2 8-2c1 7-3 11-8 14-5-3-9-7-8-14z"),
  thread("ink", 0.9, "M23.3 30h3.4"),
];
export const braids = (dye: Dye): Layer[] => [
  cord(dye, 3, "M17 19q-3 10-2 21M33 19q3 10 2 21"),
  felt("gold", dots(1.7, 15, 40, 35, 40)),
];
export const hand = (x: number, y: number): Layer => felt("skin", oval(x, y, 2.6));
