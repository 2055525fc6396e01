const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  bot: "M7 8h10a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2M12 8V4M9 12v2M15 12v2M2 13v2M22 13v2",
  clock: "M12 5a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 9v4l2 2M10 2h4",
  close: "M6 6l12 12M18 6L6 18",
  flag: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  load: "M12 15V4M8 8l4-4 4 4M4 15v5h16v-5",
  menu: "M4 6h16M4 12h16M4 18h16",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c1-6 13-6 14 0M16 5.2a3.5 3.5 0 0 1 0 6.6M18.5 15.8c2 .7 3.2 2.1 3.5 4.2",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-7 15-7 16 0",
  plus: "M12 5v14M5 12h14",
  save: "M12 4v11M8 11l4 4 4-4M4 15v5h16v-5",
  screen: "M3 5h18v12H3zM8 21h8M12 17v4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18 5a9 9 0 0 1 0 14",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  tick: "M5 13l5 5 9-11",
};

/** Any line drawing in a 24 × 24 box, in the colour of the text. Each game keeps its own paths. */
export function LineIcon({ path, ...attributes }: { path: string; class?: string }) {
  return (
    <svg viewBox="0 0 24 24" class="glyph" aria-hidden="true" {...attributes}>
      <path d={path} />
    </svg>
  );
}

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return <LineIcon path={PATHS[name]} />;
}
