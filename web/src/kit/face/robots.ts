import { cord, dots, felt, type Layer, mirrored, oval, patch, thread } from "../felt";
import { eyes, line, pair, smile, star, wideEyes } from "./features";
import type { Robot } from "./looks";

const box = (x: number, y: number, across: number, down: number) => `M${x} ${y}h${across}v${down}h${-across}z`;
/** A box about the axis. */
const block = (half: number, y: number, down: number) => box(32 - half, y, 2 * half, down);
const teeth = (y: number): Layer[] => [felt("cream", block(10, y, 5)), line(`M28.5 ${y}v5M35.5 ${y}v5`)];
const aerial = (path: string) => cord("steel", 2.4, path);

/** Each has a head of its own shape. */
export const ROBOT_DRAWINGS: Record<Robot, Layer[]> = {
  Bip: [
    aerial("M32 20v-9"),
    felt("red", dots(4, 32, 9)),
    felt("iron", block(26, 31, 12)),
    felt("ice", block(20, 20, 35)),
    eyes(9, 32, 4.5),
    ...teeth(44),
  ],
  Zig: [
    cord("gold", 2.6, "M32 24l-5-7 9-3-4-7"),
    felt("orange", "M7 23h50L39 57H25z"),
    ...wideEyes(9, 33, 6),
    smile(46),
  ],
  Odo: [
    felt("iron", block(27, 29, 10) + block(9, 50, 8)),
    felt("lime", oval(32, 31, 22)),
    felt("cream", oval(32, 27, 10)),
    patch("ink", oval(32, 27, 5)),
    ...teeth(43),
  ],
  Pixel: [
    aerial("M20 7l12 12L44 7"),
    felt("pink", block(25, 20, 35)),
    felt("navy", block(19, 26, 23)),
    patch("lime", box(21, 30, 6, 6) + box(37, 30, 6, 6) + box(22, 39, 4, 4) + box(38, 39, 4, 4) + block(6, 42, 4)),
  ],
  Turbo: [
    aerial("M32 22V11"),
    felt("cream", oval(21, 10, 10, 3) + oval(43, 10, 10, 3)),
    felt("red", "M9 55V43c0-30 46-30 46 0v12z"),
    felt("navy", block(17, 33, 9)),
    patch("ice", pair(3.4, 9, 37.5)),
    thread("cream", 2.6, "M25 49h14"),
  ],
  Nova: [
    felt("blue", star(32, 34, 29, 17, 5)),
    felt("cream", block(12, 27, 10)),
    eyes(6, 32),
    line("M27 42v4M32 42v4M37 42v4"),
  ],
  Tic: [
    ...mirrored(aerial("M21 24l5 14")),
    felt("teal", block(21, 37, 19)),
    felt("steel", pair(11, 13, 19)),
    ...wideEyes(13, 19, 7.5),
    ...teeth(44),
  ],
  Gizmo: [
    felt("tan", "M27 6h10l1 7 5 3 7-3 6 9-6 5v10l6 5-6 9-7-3-5 3-1 7H27l-1-7-5-3-7 3-6-9 6-5V27l-6-5 6-9 7 3 5-3z"),
    felt("cream", oval(32, 32, 13)),
    patch("ink", box(24, 26, 5, 6) + box(35, 26, 5, 6)),
    smile(37),
  ],
  Watt: [
    felt("iron", block(9, 44, 13)),
    line("M23 49h18M23 53h18"),
    felt("gold", "M23 44C1 22 18 6 32 6s31 16 9 38z"),
    felt("cream", box(19, 18, 10, 10) + box(35, 18, 10, 10)),
    eyes(8, 23),
    smile(34, 6),
  ],
  Cosmo: [
    aerial("M20 46l-5 10M44 46l5 10"),
    felt("ice", "M15 36C13 1 51 1 49 36z"),
    patch("ink", box(23, 19, 5, 9) + box(36, 19, 5, 9)),
    felt("plum", oval(32, 41, 27, 8)),
    patch("gold", dots(3, 17, 41, 32, 43, 47, 41)),
  ],
  Rivet: [
    felt("red", "M29 6h6v6l13 11H16l13-11z"),
    felt("iron", block(23, 34, 7)),
    felt("steel", block(15, 24, 33)),
    eyes(7, 33, 3.4),
    patch("red", "M32 36l4 7h-8z"),
    ...teeth(47),
  ],
  Volt: [
    ...mirrored(aerial("M14 32H8V14"), felt("gold", dots(3.6, 8, 12))),
    felt("green", "M22 16h20l11 19-11 20H22L11 35z"),
    ...wideEyes(9, 31),
    patch("gold", "M34 36l-8 9h5l-1 8 8-10h-5z"),
  ],
};
