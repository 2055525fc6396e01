import { LineIcon } from "../../kit/Icon";

export const GLYPHS = {
  flip: "M5 10a7.3 7.3 0 0 1 13.5-2M19 3.5V8h-4.5M19 14a7.3 7.3 0 0 1-13.5 2M5 20.5V16h4.5",
  takeBack: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  clear: "M20 3l-7 8M10 9l6 5-3 7c-4-1-8-4-10-8ZM7 17l2-2M10 19.5l2-2.5",
  cutAway: "M10.5 3.5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M16 16l5 5M7.5 10.5a3 3 0 0 1 3-3",
  eye: "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0ZM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  eyeShut: "M3 9c4 7 14 7 18 0M12 14.5V19M7 13l-2.5 4M17 13l2.5 4",
  tick: "M5 13l5 5 9-11",
  cross: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  into: "M12 2v12M8 10l4 4 4-4M4 12v8h16v-8",
  outOf: "M12 15V3M8 7l4-4 4 4M4 12v8h16v-8",
  clock: "M12 5a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 9v4l3 2M10 2h4",
  crown: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11Z",
  away: "M3 9a14 14 0 0 1 18 0M7 13.5a8 8 0 0 1 10 0M12 18v.1M4 3l16 18",
  pause: "M9 6v12M15 6v12",
  play: "M8 5v14l11-7Z",
  hand: "M9 14V5a1.5 1.5 0 0 1 3 0v6l6 1.5c1 .3 1.3 1 1.2 2L18 21h-8l-5-6c-.8-1.2.8-2.5 2-1.5l2 2",
  hourglass: "M6 3h12M6 21h12M8 3c0 6 4 6 4 9s-4 3-4 9M16 3c0 6-4 6-4 9s4 3 4 9",
  around: "M5 9h14v6H5ZM12 3v2M12 19v2M9 3h6M9 21h6",
  row: "M4 5h16v8H4ZM8 17v2M16 17v2M6 20h4M14 20h4",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  flame: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2-5l2 2c1-3 0-6 2-9",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  next: "M4 12h16M13 5l7 7-7 7",
  start: "M7 4v16l13-8z",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
};

export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { name: GlyphName }) {
  return <LineIcon path={GLYPHS[name]} data-icon={name} />;
}
