/** The prizes: a friend for each chapter, drawn in a box of 64. */

/** A fill and a path. It is outlined in ink, unless it is `flat`. */
type Shape = [fill: string, path: string, flat?: true];

const [INK, WHITE, GOLD, ORANGE, RED] = ["#2a1c3d", "#fffaf0", "#ffd23f", "#ff922e", "#ec4747"];
const [PINK, GREEN, LIME, BLUE, SKY, VIOLET] = ["#ff9ec4", "#4cbf5c", "#d9f29b", "#3f8cf0", "#b5e9ff", "#9a62e6"];

const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
const pair = (apart: number, y: number, rx: number, ry = rx) =>
  oval(32 - apart, y, rx, ry) + oval(32 + apart, y, rx, ry);
const line = (path: string): Shape => ["none", path];
const smile = (y: number, half = 3) => line(`M${32 - half} ${y}q${half} ${half} ${2 * half} 0`);
const cheeks = (apart: number, y: number): Shape => [PINK, pair(apart, y, 2.8, 2), true];
const eyes = (apart: number, y: number, size = 2.4): Shape[] => [
  [INK, pair(apart, y, size, size * 1.2), true],
  [WHITE, pair(apart, y - size / 2, size / 2.8), true],
];
const bow = (y: number, fill: string): Shape => [fill, `M32 ${y}l-8-4v8l16-8v8z`];

const DRAWINGS = {
  chick: [
    [GOLD, "M31 14q-7-8-1-9l3 6q3-8 7-4l-5 7M16 32Q5 26 6 33t11 9M48 32q11-6 10 1t-11 9"],
    [GOLD, oval(32, 31, 18, 19)],
    [WHITE, "M12 39l7 5 6-6 7 6 7-6 6 6 7-5c1 30-41 30-40 0z"],
    [SKY, oval(22, 52, 2.5) + oval(34, 55, 2) + oval(43, 50, 2.5), true],
    ...eyes(7, 26),
    cheeks(12, 32),
    [ORANGE, "M28 30l4-2 4 2-4 4z"],
  ],
  frog: [
    [GREEN, pair(18, 52, 9, 8)],
    [GREEN, oval(32, 48, 15, 13)],
    [LIME, oval(32, 51, 9, 8), true],
    [GOLD, "M25 22 23 6l5 5 4-8 4 8 5-5-2 16z"],
    [GREEN, oval(32, 33, 23, 13)],
    [WHITE, pair(14, 22, 7)],
    ...eyes(13, 22, 3),
    cheeks(16, 35),
    [RED, "M23 34q9 3 18 0-9 13-18 0z"],
    [GREEN, pair(10, 59, 6, 3)],
  ],
  penguin: [
    ["#46528a", "M17 30Q2 36 4 46q8 0 13-6M47 30q13-12 14-4-2 10-13 15"],
    [ORANGE, pair(9, 59, 7, 3)],
    ["#46528a", "M32 4C14 4 13 28 13 40c0 24 38 24 38 0C51 28 50 4 32 4z"],
    [WHITE, "M32 18C22 6 17 24 21 31c-9 32 31 32 22 0 4-7-1-25-11-13z", true],
    ...eyes(6, 22),
    [ORANGE, "M27 27l5-2 5 2-5 4z"],
    bow(38, RED),
  ],
  ghost: [
    [
      WHITE,
      "M32 6C18 6 14 18 14 28 6 22 1 28 13 39L11 58q5-1 8-5 4 9 9 0 5 9 9 0 5 8 9 0 3 4 8 4L51 39c12-11 7-17-1-11C50 18 46 6 32 6z",
    ],
    ...eyes(7, 23, 3),
    cheeks(12, 30),
    [RED, oval(32, 32, 3.5, 4)],
    bow(43, VIOLET),
  ],
  star: [
    [GOLD, "M32 4l9 17 19 4-13 14 3 20-18-9-18 9 3-20L4 25l19-4z"],
    ...eyes(6, 31),
    cheeks(10, 37),
    smile(37),
    [WHITE, "M53 4l2 4 4 2-4 2-2 4-2-4-4-2 4-2zM9 8l1 3 3 1-3 1-1 3-1-3-3-1 3-1z", true],
  ],
  fish: [
    [SKY, "M18 11C-4 26 4 60 24 60h16c20 0 28-34 6-49z"],
    ["#5cc3f5", "M9 25q11-5 23 0t23 0c6 16-3 33-15 33H24C12 58 3 41 9 25z", true],
    [WHITE, oval(32, 10, 17, 3.5)],
    [RED, "M40 41l12-9q-3 9 0 17zM24 33q6-10 12 1"],
    [ORANGE, oval(29, 41, 14, 10)],
    [INK, oval(22, 38, 2.2, 2.6), true],
    line("M18 44q3 2 5 0M30 40q6 2 1 6"),
    [WHITE, oval(15, 29, 2) + oval(20, 20, 2.6), true],
  ],
  owl: [
    ["#b9783f", oval(32, 41, 19, 19)],
    ["#8a5428", "M14 37q-9 12 2 19 6-9-2-19zM50 37q9 12-2 19-6-9 2-19z"],
    ["#ffe2ad", oval(32, 51, 10, 7.5), true],
    [WHITE, pair(8, 35, 7.5)],
    ...eyes(7, 35, 3),
    [ORANGE, `M29 40h6l-3 6z${pair(7, 60, 4, 2)}`],
    [VIOLET, "M20 22Q27 3 42 3l-3 6 5 13z"],
    [VIOLET, oval(32, 23, 20, 4)],
    [GOLD, "M32 9l1.5 3.5L37 14l-3.5 1.5L32 19l-1.5-3.5L27 14l3.5-1.5z", true],
  ],
  doll: [
    [RED, "M32 4C17 4 15 20 18 29 8 42 12 56 20 61h24c8-5 12-19 2-32 3-9 1-25-14-25z"],
    [GOLD, oval(32, 48, 12, 10)],
    [BLUE, pair(4, 48, 3) + oval(32, 44, 3) + oval(32, 52, 3), true],
    [WHITE, oval(32, 48, 2), true],
    ["#ffdcb8", oval(32, 20, 10.5)],
    ["#8a5428", "M22 19c0-13 20-13 20 0q-7-1-10-6-3 5-10 6z"],
    ...eyes(4.5, 21, 1.6),
    smile(25, 2.5),
    bow(34, WHITE),
  ],
  cat: [
    [ORANGE, "M43 58c20 2 20-20 13-22-6 0 2 15-13 15z"],
    [ORANGE, "M22 36c-6 10-6 18-3 24h26c3-6 3-14-3-24z"],
    [WHITE, pair(6, 58, 5.5, 3.5)],
    [ORANGE, "M14 20 13 4l13 7h12l13-7-1 16c9 27-45 27-36 0z"],
    [PINK, "M16 9l6 3-5 4zM48 9l-6 3 5 4zM29.5 28h5L32 31z", true],
    ...eyes(8, 24, 2.7),
    line("M27 33q3 2 5-2 2 4 5 2M9 28l8 1M9 34l8-2M55 28l-8 1M55 34l-8-2M32 12v5"),
    bow(44, BLUE),
  ],
  unicorn: [
    [SKY, pair(17, 46, 7, 9)],
    [PINK, pair(17, 33, 8, 9)],
    [WHITE, "M18 26Q9 16 13 11q8 1 12 9M46 26q9-10 5-15-8 1-12 9"],
    [WHITE, "M32 17c-20 0-18 18-15 28h30c3-10 5-28-15-28z"],
    ["#ffd9ea", oval(32, 50, 16, 11)],
    [GOLD, "M27 20 32 2l5 18zM29 13l6-2"],
    [VIOLET, "M19 25c2-11 20-10 24-3-6 6-11 2-13 0-2 6-8 6-11 3z"],
    ...eyes(8, 34, 2.6),
    [INK, pair(6, 47, 1.3), true],
    smile(53, 4),
  ],
  dragon: [
    [VIOLET, "M21 42 6 26Q1 36 3 46q5-3 7 2 5-3 9 2zM43 42l15-16q5 10 3 20-5-3-7 2-5-3-9 2z"],
    ["#2fc4ae", oval(32, 48, 14, 13)],
    [GOLD, `${oval(32, 51, 8, 9)}M25 49h14M25 54h14M19 15Q13 8 16 3q3 6 9 7M45 15q6-7 3-12-3 6-9 7`],
    [RED, "M27 10l5-7 5 7"],
    ["#2fc4ae", oval(32, 23, 17, 14) + pair(12, 59, 6, 3)],
    ["#9cecd9", oval(32, 32, 13, 8)],
    ...eyes(8, 19, 2.7),
    [INK, pair(4, 28.5, 1.2), true],
    [RED, "M26 33q6 2 12 0-6 8-12 0z"],
  ],
  gift: [
    [RED, "M11 32h42v27H11z"],
    [RED, "M7 22h50v11H7z"],
    [GOLD, "M27 22h10v37H27zM32 22C8 24 18-4 32 22 46-4 56 24 32 22z"],
  ],
} satisfies Record<string, Shape[]>;

export type Friend = Exclude<keyof typeof DRAWINGS, "gift">;

/** In the order of the chapters. */
export const FRIENDS = Object.keys(DRAWINGS).filter((name) => name !== "gift") as Friend[];

export function Drawing({ of }: { of: Friend | "gift" }) {
  return (
    <svg
      viewBox="0 0 64 64"
      stroke-width="1.8"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
      data-drawing={of}
    >
      {(DRAWINGS[of] as Shape[]).map(([fill, path, flat]) => (
        <path key={path} d={path} fill={fill} stroke={flat ? undefined : INK} />
      ))}
    </svg>
  );
}
