const SIGNS = {
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  flame: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2-5l2 2c1-3 0-6 2-9",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  load: "M12 15V4M8 8l4-4 4 4M4 15v5h16v-5",
  next: "M4 12h16M13 5l7 7-7 7",
  play: "M7 4v16l13-8z",
  save: "M12 4v11M8 11l4 4 4-4M4 15v5h16v-5",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
};

export function Sign({ name }: { name: keyof typeof SIGNS }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true" data-sign={name}>
      <path d={SIGNS[name]} />
    </svg>
  );
}
