import {
  around,
  at,
  cord,
  type Dye,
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
import { cloud, coin, horns, sparkle } from "./motifs";

const TILES: Dye[] = ["blue", "red", "green", "gold", "night"];

export const TREASURES: Pictures = {
  sapphire: [
    felt("blue", "M21 8h22l10 12-21 24-21-24z"),
    patch("ice", "M21 8l3 12H11zM32 8l8 12H24z"),
    patch("navy", "M40 20h13L32 44z"),
    thread("cream", 0.7, "M11 20h42M21 8l3 12 8 24 8-24 3-12"),
    at(51, 35, 1, sparkle),
    at(13, 34, 0.7, sparkle),
  ],
  ring: [
    cord("gold", 4, oval(32, 32, 11.5)),
    felt("gold", "M21 17h22l-5 8H26z"),
    felt("red", "M26 4h12l7 7-4 9H23l-4-9z"),
    patch("pink", "M26 4h6l-5 7h-8z"),
    thread("ink", 0.6, "M19 11h26M32 4l-5 7 2 9M32 4l5 7-2 9"),
    at(50, 22, 1, sparkle),
  ],
  "jade-disc": [
    felt("green", oval(32, 24, 19)),
    thread("lime", 0.9, oval(32, 24, 17)),
    ...around(5, at(32, 12, 0.72, horns("cream"))),
    felt("sand", oval(32, 24, 5)),
    at(51, 9, 1, sparkle),
  ],
  beads: [
    cord("gold", 1.1, "M17 3C8 32 56 32 47 3"),
    ...mirrored(
      felt("night", dots(3, 16, 8, 18.5, 16, 24.5, 22)),
      patch("steel", dots(0.8, 15, 7, 17.5, 15, 23.5, 21)),
    ),
    felt("gold", "M32 20c17 15 10 26 0 26S15 35 32 20z"),
    felt("night", "M32 24.5c12 11 7 18.5 0 18.5s-12-7.5 0-18.5z"),
    thread("cream", 1.2, "M30 31q-3 4-2 7"),
  ],
  cup: [
    ...mirrored(cord("gold", 2, "M20 11C7 8 9 24 23 24")),
    felt("gold", "M18 8h28c0 13-4 19-11 22v7q7 2 8 7H21q1-5 8-7v-7c-7-3-11-9-11-22z"),
    felt("wood", oval(32, 8, 14, 2.6)),
    felt("red", oval(32, 19, 3)),
    felt("teal", dots(1.7, 24.5, 17.5, 39.5, 17.5)),
    cord("orange", 1.8, "M28 33h8"),
  ],
  mosaic: [
    felt("cream", "M12 4h40v40H12z"),
    ...Array.from({ length: 25 }, (_, tile) => {
      const [column, row] = [tile % 5, Math.floor(tile / 5)];
      const dye = TILES[Math.abs(column - 2) + Math.abs(row - 2)] ?? "night";
      return patch(dye, `M${13.5 + 7.6 * column} ${5.5 + 7.6 * row}h6.6v6.6h-6.6z`);
    }),
  ],
  compass: [
    cord("cream", 2.6, oval(32, 24, 14)),
    turned(45, ...around(4, felt("gold", "M32 8l3.5 16h-7z"))),
    ...around(4, felt("teal", "M32 2l5 17-5 5-5-5z"), patch("ice", "M32 2v22l-5-5z")),
    felt("red", oval(32, 24, 3)),
  ],
  jar: [
    ...[25, 39, 32].map((x) => at(x, x === 32 ? 8 : 11, 1, ...coin)),
    felt("red", "M22 13h20l-2 5c15 7 10 20 0 26H24c-10-6-15-19 0-26z"),
    cord("tan", 2.2, "M21 14h22"),
    at(32, 30, 1.3, horns("cream")),
    stitch("cream", "M20 23h24M21 38h22"),
    at(13, 41, 1, ...coin),
    at(51, 41, 1, ...coin),
    at(45, 43, 1, ...coin),
  ],
  helmet: [
    felt("red", "M32 9C35-2 52 2 55 18 47 15 44 6 32 9z"),
    felt("iron", "M18 27l-4 16q18 4 36 0l-4-16z"),
    patch("ink", "M23 28h18v12l-4 5H27l-4-5z"),
    felt("steel", "M17 27c0-10 9-13 15-20 6 7 15 10 15 20z"),
    ...mirrored(felt("gold", "M17 28h7v6l3 3-2 8q-8-4-8-17z")),
    cord("gold", 3, "M17 26.5h30M32 9v26"),
    felt("red", oval(32, 26.5, 2.2)),
  ],
  sword: [
    turned(
      48,
      felt("steel", "M32-6l4.5 7v31h-9V1z"),
      patch("cream", "M32-6v38h-4.5V1z"),
      cord("red", 3.4, "M32 35v9"),
      cord("gold", 3, "M23 31q9 5 18 0"),
      felt("gold", oval(32, 46, 3)),
      felt("red", oval(32, 33.5, 1.8)),
    ),
    at(25, 11, 1.2, sparkle),
    at(47, 31, 1, sparkle),
  ],
  sun: [
    felt("ice", oval(32, 24, 22)),
    ...around(12, felt("orange", "M32 5l3 8h-6z")),
    felt("gold", oval(32, 24, 11)),
    thread("ink", 1.1, "M26 22q2-2 4 0M34 22q2-2 4 0M27.5 27q4.5 5 9 0"),
    at(14, 40, 0.7, cloud("cream")),
  ],
  shield: [
    ...mirrored(turned(-48, at(32, 24, 1, cord("wood", 1.8, "M0-18v46"), felt("steel", "M0-30q6 9 0 13-6-4 0-13z")))),
    felt("blue", "M32 9q7 4 15 3c1 17-3 26-15 33-12-7-16-16-15-33q8 1 15-3z"),
    stitch("cream", "M32 12q6 3 12.5 3c0 14-3 21-12.5 27-9.5-6-12.5-13-12.5-27Q26 15 32 12z"),
    at(32, 25, 1.35, horns("gold")),
  ],
};
