import { at, cord, dots, felt, mirrored, oval, type Pictures, patch, stitch, thread, turned } from "../../../kit/felt";
import { coin, flame, horns, wheel } from "./motifs";

const rope = (path: string) => [cord("sand", 2.2, path), stitch("wood", path)];

export const EQUIPMENT: Pictures = {
  saddlebags: [
    cord("bark", 5, "M18 20C20 4 44 4 46 20"),
    stitch("sand", "M18 20C20 4 44 4 46 20"),
    ...mirrored(
      felt("tan", "M9 19h20c3 12 3 23-4 23H13C6 42 6 31 9 19z"),
      stitch("cream", "M10 31q-1 9 4 9h10q5 0 4-9"),
      felt("red", "M9 18h20l1 9q-11 9-22 0z"),
      at(19, 24, 0.9, horns("gold")),
      felt("gold", oval(19, 32, 2)),
    ),
  ],
  lasso: [
    ...rope("M25 21C8 19 11 4 32 4s27 15 4 17q-6 1-11 0C14 25 15 33 24 36"),
    ...[40, 37, 34].flatMap((y) => rope(oval(35, y, 13, 4.5))),
    cord("red", 4.2, "M23 21.5l4-.5"),
    cord("red", 2.6, "M36 37.5v8"),
  ],
  sickle: [
    cord("gold", 1, "M43 44q3-9 2-16M45 44q4-6 8-10"),
    felt("gold", "M45 31c-5-4-3-9-1-13 4 4 6 9 1 13zM51 37c-2-5 2-9 6-11 1 5-1 10-6 11z"),
    felt("steel", "M22 32C8 22 15 4 31 4c8 0 14 4 16 10C36 4 21 11 22 21q1 5 5 7z"),
    thread("cream", 1, "M18 22C16 12 25 6 32 6.5"),
    cord("wood", 4.6, "M25 32l-7 11"),
    cord("red", 2, "M22.5 30l5 3"),
  ],
  torch: [
    turned(
      18,
      felt("wood", "M28.5 27h7L34 47h-4z"),
      at(32, 23, 1.05, ...flame),
      felt("sand", "M25 21h14l-2.5 9h-9z"),
      thread("wood", 1, "M26 24l11 2M27 27l9 2M30 38h4M30 41h4"),
    ),
    patch("gold", dots(1.2, 20, 12, 51, 20, 50, 7, 17, 21)),
  ],
  scales: [
    felt("wood", "M22 44q2-5 8-6V10h4v28q6 1 8 6z"),
    at(16, 27, 0.9, ...coin),
    felt("red", "M45 25h6v6h-6z"),
    ...mirrored(thread("ink", 0.8, "M8 31l8-19 8 19"), felt("gold", "M7 31h18c-2 7-16 7-18 0z")),
    cord("gold", 2.2, "M14 11q5 3 10 0t16 0q5 3 10 0"),
    felt("red", oval(32, 8, 3)),
  ],
  horn: [
    cord("red", 1.4, "M17 31c0 16 26 17 26-3"),
    felt("cream", "M7 22c11 9 24 5 29-12l16 13C42 39 17 40 6 25z"),
    cord("gold", 2.4, "M18 27l-2 6M31 22l7 10M7 21.5l-1.5 4"),
    felt("gold", "M35 9c4-5 22 10 18 15S31 14 35 9z"),
    patch("bark", "M38 11c2-2 14 8 12 11S36 14 38 11z"),
    thread("ink", 1.3, "M47 8l2-4M52 11l4-4M55 16l4-1"),
  ],
  "covered-wagon": [
    felt("cream", "M11 32C8 20 10 12 14 7q18 4 36 0c4 5 6 13 3 25z"),
    ...mirrored(thread("blue", 3.5, "M19 10q-4 10-2 21"), stitch("cream", "M19 10q-4 10-2 21")),
    at(32, 20, 1.5, horns("red")),
    felt("wood", "M8 30h48v6H8z"),
    ...mirrored(at(19, 38, 0.4, ...wheel)),
  ],
  wheel: [at(32, 24, 1.08, ...wheel)],
  yoke: [
    ...mirrored(cord("sand", 2.6, "M12 11v18c0 13 15 13 15 0V11")),
    felt("wood", "M5 19c8 0 7-6 15-6s7 3 12 3 4-3 12-3 7 6 15 6v5c-9 1-9-4-15-4s-6 4-12 4-6-4-12-4-6 5-15 4z"),
    stitch("sand", "M7 21.5c7 0 6-5 13-5s6 3.5 12 3.5 5-3.5 12-3.5 6 5 13 5"),
    cord("gold", 1.4, oval(32, 28, 3)),
    cord("red", 2.4, "M32 16v8"),
  ],
  drum: [
    felt("red", "M14 19v18c3 9 33 9 36 0V19z"),
    thread("cream", 1.2, "M15 23l4 17 6-14 7 17 7-17 6 14 4-17"),
    cord("gold", 2, "M14 37c3 9 33 9 36 0"),
    felt("cream", oval(32, 19, 18, 7)),
    stitch("tan", oval(32, 19, 15, 5)),
    ...mirrored(cord("wood", 1.8, "M14 4l12 11"), felt("gold", oval(27, 16, 2.8))),
  ],
  amulet: [
    cord("bark", 1.2, "M17 1q3 11 15 12Q44 12 47 1"),
    ...mirrored(felt("red", dots(2, 19.5, 6.5, 24.5, 11)), felt("cream", "M22 31q-6 6-3 13 2-6 7-9z")),
    felt("red", "M32 36l3.5 11h-7z"),
    felt("gold", oval(32, 25, 12.5)),
    stitch("wood", oval(32, 25, 11)),
    patch("blue", oval(32, 25, 9.2)),
    patch("cream", oval(32, 25, 6.2)),
    patch("ice", oval(32, 25, 4.2)),
    patch("ink", oval(32, 25, 2.4)),
  ],
  cauldron: [
    thread("iron", 1.5, "M24 13c-4-4 4-6 0-10M32 12c-4-4 4-6 0-10M40 13c-4-4 4-6 0-10"),
    ...mirrored(cord("night", 2, `M22 36l-4 9${oval(13, 23, 3)}`)),
    felt("night", "M17 19C8 45 56 45 47 19z"),
    thread("gold", 1.1, "M17 28l4-3 4 3 3.5-3 3.5 3 3.5-3 3.5 3 4-3 4 3"),
    felt("iron", oval(32, 18.5, 17, 4)),
    patch("orange", oval(32, 18.5, 14, 2.3)),
    at(26, 46, 0.45, ...flame),
    at(38, 46, -0.45, ...flame),
    at(32, 47, 0.62, ...flame),
  ],
};
