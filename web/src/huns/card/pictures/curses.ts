import {
  around,
  at,
  cord,
  dots,
  felt,
  mirrored,
  oval,
  type Pictures,
  patch,
  stitch,
  thread,
  turned,
} from "../../../kit/felt";
import { cloud, coin, horns, horseBody } from "./motifs";

const rat = [
  cord("pink", 1.3, "M-12 5c-11 2-12-8-6-11M-6 7l2 2h3M7 7l2 2h2"),
  felt("iron", "M-13 6C-15-9 3-10 9-3q6 1 10 7Q14 8 7 7z"),
  felt("pink", `${oval(7, -5, 3.2)}${oval(19, 4, 1)}`),
  patch("red", oval(12.5, 1, 1.1)),
  thread("ink", 0.5, "M16 5l2 4M15 5l-1 4"),
];

export const CURSES: Pictures = {
  drought: [
    at(21.5, -1, 0.62, ...around(10, felt("orange", "M32 3l4 10h-8z")), felt("gold", oval(32, 24, 11))),
    felt("sand", "M5 46l6-13h42l6 13z"),
    thread("bark", 1, "M9 39l8 1 4-7M17 40l3 6M19 43l12-3 3-7M31 40l7 3-1 3M38 43l8-5 9 2M46 38l-2-5"),
    cord("bark", 1.6, "M21 24l-8-6-1-7M13 18l-5 1M22 20l6-5M19 14l-1-7"),
    cord("bark", 3, "M20 36q3-10 0-20"),
  ],
  "empty-bowl": [
    felt("tan", "M11 28c1 9 7 13 14 14l-1 3h16l-1-3c7-1 13-5 14-14z"),
    felt("bark", oval(32, 28, 21, 5)),
    thread("ink", 1.1, "M39 33l-3 3 4 2-2 4"),
    stitch("cream", "M15 35q8 4 18 3"),
    cord("cream", 1.3, "M17 14h24M24 10q-2 4 0 8M29 8q-2 6 0 12M34 8q-2 6 0 12"),
    felt("cream", "M39 7q9 1 12 7-3 6-12 7-3-7 0-14zM19 14l-7-6 2 6-2 6z"),
    thread("ink", 1, "M42 11l3 3M45 11l-3 3"),
  ],
  fog: [
    at(32, 19, 1.5, cloud("steel")),
    ...["M9 32q6-3 12 0t12 0 12 0 9 0", "M14 38q6-3 12 0t12 0 12 0", "M9 44q6-3 12 0t12 0 9 0"].map((wisp) =>
      cord("cream", 2.4, wisp),
    ),
  ],
  "rusty-axe": [
    turned(
      -20,
      cord("bark", 3.2, "M27 5v40"),
      felt("steel", "M23 9h9q7 0 12-6 6 6 6 11l-4 2 4 2q-1 8-7 12-3-9-11-10h-9z"),
      patch("orange", `M23 14q5-3 7 1t8 0 5 5l4 4-4 6q-3-9-11-10h-9z${dots(1.8, 43, 9, 37, 11.5)}`),
      patch("wood", dots(1.4, 27, 17.5, 38, 19, 42, 23, 33, 17.5)),
    ),
    felt("orange", "M45 31l3 2-3 2zM49 37l3 1-2 3zM44 41l3 1-3 2z"),
  ],
  "torn-banner": [
    ...mirrored(
      cord("wood", 2, "M13 45l4-7"),
      felt("steel", "M15 38C25 28 36 20 50 14 44 25 31 34 18 41z"),
      cord("gold", 1.8, "M12 36l8 7"),
    ),
    cord("wood", 1.8, "M26 45l3-24-3-18"),
    felt("red", "M26 3q10 3 22-1l-6 5 5 2-8 3 5 4q-8 3-15.5 1z"),
    at(33.5, 10, 0.6, horns("gold")),
  ],
  "lame-horse": [
    felt("bark", "M15 21C7 21 10 32 7 37c7-1 8-8 9-13z"),
    cord("wood", 2.6, "M23 30l1 7-1 7M37 30v14"),
    cord("tan", 3, "M18 29l-2 8v7M41 28l8 4-2 9"),
    ...horseBody("tan"),
    cord("cream", 4.6, "M48.7 33l-1 5"),
    thread("iron", 0.6, "M46.5 33.5l4 1.5M46 36l4 1.5"),
    felt("plum", "M22 18.5h11v8H22z"),
    thread("red", 1.4, "M53 29l3-3M54 34h4M53 39l3 2"),
  ],
  "broken-wheel": [
    cord("sand", 1.8, "M26 27H10M26 27v16M26 27 15 16M26 27 15 38M26 27l11 11M26 27V12M26 27l8 1M26 27l4-5"),
    cord("wood", 4.4, "M28 11a16 16 0 1 0 13 22"),
    stitch("sand", "M28 11a16 16 0 1 0 13 22"),
    felt("red", oval(26, 27, 4.4)),
    cord("sand", 1.8, "M48 13l-7 6"),
    cord("wood", 4.4, "M42 8q10 4 12 15"),
    thread("gold", 1.6, "M34 14l2-8M45 28l8 2M36 23l3-1"),
  ],
  snowflake: [
    ...around(6, cord("ice", 2.2, "M32 24V4M27 7l5 5 5-5")),
    felt("cream", "M32 16l7 4v8l-7 4-7-4v-8z"),
    patch("ice", oval(32, 24, 3)),
    patch("cream", dots(1.4, 7, 22, 56, 25, 11, 41, 54, 42, 51, 5, 20, 5)),
  ],
  rats: [at(33, 14, -0.8, ...rat), at(31, 34, 1.2, ...rat), felt("gold", dots(1, 55, 44, 50, 45.5, 58, 42))],
  gate: [
    ...mirrored(
      felt("steel", "M9 44V15h10v29z"),
      thread("iron", 0.8, "M9 22h6M13 36h6"),
      felt("red", "M7 16l7-10 7 10z"),
    ),
    felt("cream", "M12 29h40v5H12z"),
    patch("red", "M17 29h5l-3 5h-5zM27 29h5l-3 5h-5zM37 29h5l-3 5h-5zM47 29h5l-3 5h-5z"),
    thread("ink", 0.9, "M20 11q12-8 24 0M32 7v4"),
    at(32, 17.5, 1.8, ...coin),
  ],
  locust: [
    cord("lime", 1.2, "M38 31l-2 10h-3M44 30l5 6-1 6h3M48 17q0-10-9-13M50 17q2-8 8-10"),
    felt("lime", "M7 30c10-7 25-10 37-10l1 11c-11 4-27 5-38-1z"),
    felt("sand", "M42 20C30 15 15 18 4 24q20 5 38-1z"),
    felt("green", "M42 19c5-6 13-1 12 10-3 5-12 1-12-10z"),
    cord("green", 1.4, "M21 10 14 41h-4"),
    felt("green", "M20 9c7 3 16 15 14 21-7 0-13-11-14-21z"),
    felt("red", oval(49, 22, 2)),
  ],
  raven: [
    felt("red", oval(36, 20, 16)),
    cord("bark", 2.4, "M8 43q22-5 46 0M46 41l7-6"),
    thread("ink", 1.4, "M29 32v9M34 31l1 10"),
    felt("iron", "M43 10q8 0 11 5H43z"),
    felt("night", "M7 37c8-7 14-17 25-21 0-10 13-11 13-1 0 5-2 5-3 9-2 8-11 11-19 9l-12 6z"),
    thread("iron", 1, "M35 20q1 8-15 10M30 22l-8 5"),
    patch("cream", oval(40, 12.5, 1.3)),
  ],
};
