// Animals of the steppe, dressed for their trades. Each is a bust that runs off the foot of a face's box.
import { eyes, line, pair, star, wideEyes } from "../../kit/face/features";
import { cord, type Dye, dots, felt, type Layer, mirrored, oval, patch, thread } from "../../kit/felt";

const coat = (dye: Dye) => felt(dye, "M5 71c0-17 11-22 27-22s27 5 27 22z");
const glints = (apart: number, y: number) => patch("cream", dots(0.9, 33 - apart, y - 1, 33 + apart, y - 1));
const fine = (path: string) => thread("ink", 1.5, path);

export const PORTRAITS = {
  // A marmot, with a napkin and full cheeks.
  glutton: [
    coat("wood"),
    felt("cream", "M16 50h32L32 71z"),
    thread("red", 2, "M21 57h22M26 63h12M28 52v13M36 52v13"),
    felt("wood", pair(5, 15, 14)),
    felt("tan", "M14 26c0-22 36-22 36 0 13 12 5 27-18 27S1 38 14 26z"),
    patch("sand", pair(10, 11, 40) + oval(32, 43, 10, 9)),
    patch("pink", pair(3.4, 16, 38)),
    eyes(9, 25, 2.8),
    glints(9, 25),
    fine("M20 19q3-2 6-1M44 19q-3-2-6-1"),
    felt("cream", "M29 41h6v6h-6z"),
    fine("M32 35v12M24 38q4 5 8 0 4 5 8 0"),
    patch("ink", "M28 31q4-2 8 0-1 4-4 4t-4-4z"),
  ],
  // A hare, with her ears and her scarf in the wind.
  racer: [
    felt("red", "M42 51q10-11 23-9l-5 5 5 5q-11-2-19 5z"),
    coat("blue"),
    felt("sand", "M22 24C17 8 27-3 36-1c1 9-3 18-7 25z"),
    felt("sand", "M34 23C38 8 52 0 60 5c-3 9-12 17-19 21z"),
    patch("pink", "M25 19q-1-11 7-16 0 8-7 16zM40 19q5-9 15-11-5 7-15 11z"),
    cord("red", 6, "M20 52q12 7 24 0"),
    felt("sand", "M16 35c0-21 32-21 32 0q4 17-16 17T16 35z"),
    patch("cream", oval(32, 45, 9, 6.5)),
    cord("bark", 2, "M17 25h30"),
    felt("ice", pair(4, 6.5, 23)),
    eyes(8, 35, 2.8),
    glints(8, 35),
    patch("red", "M29 39h6l-3 4z"),
    fine("M26 45q4 3 6-2 3 5 8 0M20 42l-9-1M44 42l9-1"),
  ],
  // A magpie, in a crown, with a ring in her beak.
  hoarder: [
    coat("navy"),
    patch("cream", "M17 71q0-19 14-20t14 20z"),
    felt("night", "M12 52C6 28 14 15 29 15c17 0 20 16 16 37q-16 7-33 0z"),
    patch("teal", "M13 47q-2-9-1-15 6 7 8 18z"),
    cord("gold", 1.8, "M15 54q15 11 29 0"),
    felt("red", "M30 57l4 4.5-4 4.5-4-4.5z"),
    felt("gold", "M18 18L15 5l8 5 5-8 5 8 8-5-2 13z"),
    patch("red", dots(2, 28, 13)),
    cord("gold", 2, oval(54, 42, 5)),
    felt("iron", "M39 27q14 0 22 8-10 4-22 3z"),
    fine("M41 33l14 1.5"),
    patch("cream", oval(30, 29, 5.5)),
    patch("ink", oval(31.5, 29, 3)),
    patch("cream", star(55, 16, 6, 1.6, 4)),
  ],
  // A hedgehog, with spectacles and a hammer.
  tinker: [
    felt("bark", star(32, 31, 28, 21, 15)),
    coat("orange"),
    felt("wood", "M21 71V55h22v16z"),
    felt("sand", pair(4, 15, 21)),
    felt("sand", "M15 33q0-15 11-14l6 5 6-5q11-1 11 14-2 13-17 20-15-7-17-20z"),
    patch("cream", pair(6.5, 8, 33)),
    thread("ink", 4, pair(6.5, 8, 33)),
    thread("gold", 2, pair(6.5, 8, 33)),
    eyes(8, 33, 2.5),
    patch("ink", oval(32, 44, 3.6, 3)),
    fine("M28 48q4 3 8 0"),
    cord("tan", 3, "M52 69l3-17"),
    felt("steel", "M48 45l15 3-1.5 7-15-3z"),
  ],
  // A wild ram, in a captain's cloak.
  recruiter: [
    coat("red"),
    cord("gold", 2, "M18 59q14 8 28 0"),
    felt("gold", pair(3, 14, 59)),
    ...mirrored(
      felt("tan", "M28 15C20 0 0 8 1 27c1 15 16 18 19 7-6 4-10-1-9-7s7-8 11-3z"),
      thread("wood", 1.4, "M20 9l-1 9M11 12l4 7M4 20l7 4M3 31l7-2M9 39l3-6"),
    ),
    felt("cream", "M26 50h12l-6 11z"),
    felt("cream", "M19 27c0-18 26-18 26 0l-4 19q-9 11-18 0z"),
    patch("sand", "M28 17h8l3 28q-7 9-14 0z"),
    eyes(7.5, 30, 2.6),
    line("M21 24l7 2M43 24l-7 2"),
    patch("ink", "M28 40h8l-4 4z"),
    fine("M32 43v3M27 46q5 3 10 0"),
  ],
  // A wolf, with a patch over one eye.
  raider: [
    coat("night"),
    cord("tan", 3.4, "M17 54l27 17"),
    felt("iron", "M12 3l14 11h12L52 3l1 22 6 11-7 1 3 6-23 13L9 43l3-6-7-1 6-11z"),
    ...mirrored(patch("night", "M15 9l8 7-8 5z"), patch("steel", "M12 41q9-7 14-6l6-9v28z")),
    thread("ink", 2, "M13 19l38 14"),
    patch("ink", oval(41, 30, 5.5, 5)),
    patch("gold", "M17 27l11 3q-7 7-11-3z"),
    patch("ink", oval(23, 30, 1.8, 2.2)),
    patch("ink", oval(32, 41, 4.5, 3.4)),
    patch("cream", "M35 48l4-1-1 5z"),
    fine("M25 47q8 4 16-2"),
    cord("gold", 1.2, oval(55, 16, 3)),
  ],
  // A cobra, with a moon on her brow.
  hexer: [
    felt("teal", "M32 4C4 4-2 38 21 54v17h22V54C66 38 60 4 32 4z"),
    patch("navy", "M32 11C12 11 6 35 24 49h16c18-14 12-38-8-38z"),
    ...mirrored(patch("gold", star(16, 36, 3.4, 1.2, 4))),
    felt("sand", "M25 40h14v31H25z"),
    thread("tan", 1.4, "M26 53h12M26 58h12M26 63h12"),
    cord("red", 1.6, "M32 42v7l-3 4M32 49l3 4"),
    felt("green", "M17 26c0-18 30-18 30 0q-2 17-15 17T17 26z"),
    patch("cream", "M33 14a4.5 4.5 0 1 0 3.5 7 4.5 4.5 0 0 1-3.5-7z"),
    ...mirrored(patch("gold", "M19.5 25l10 4q-8 7-10-4z"), fine("M19 24l11 4.5"), patch("ink", oval(24.5, 29, 1, 2.6))),
    ...mirrored(patch("cream", "M26 37l3 1-1.5 4z")),
    fine("M24 36q8 5 16 0"),
  ],
  // A snow leopard, with somebody's die in his paw.
  spoiler: [
    coat("plum"),
    felt("cream", "M13 52q19-8 38 0l-8 8-11-4-11 4z"),
    felt("steel", oval(32, 31, 22, 19) + pair(6.5, 16, 14)),
    patch("night", pair(3, 16, 14)),
    patch("iron", dots(1.8, 32, 16, 26, 18, 38, 18, 32, 22, 14, 33, 50, 33, 16, 39, 48, 39) + pair(1.4, 17, 25)),
    patch("cream", oval(32, 42, 10, 7.5)),
    ...wideEyes(9, 30, 4.4),
    patch("steel", "M17 24h12v5H17zM35 24h12v4H35z"),
    line("M18 29h10M36 28l10-1"),
    patch("plum", "M28 36h8l-4 4.5z"),
    fine("M32 40v3M26 43q7 4 13-2"),
    felt("gold", "M45 51l12-3 3 12-12 3z"),
    patch("ink", dots(1.3, 49, 53.5, 52.5, 55.5, 56, 57.5)),
    felt("steel", oval(50, 66, 7, 4.5)),
  ],
} satisfies Record<string, Layer[]>;
