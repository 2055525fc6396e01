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
  clock: "M12 5a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 9v4l3 2M10 2h4",
  crown: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11Z",
  away: "M9 6v12M15 6v12",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
};

export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { name: GlyphName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}
