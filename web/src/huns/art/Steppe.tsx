import css from "./art.module.css";

const STARS: [number, number][] = [
  [60, 22],
  [150, 48],
  [240, 14],
  [330, 40],
  [415, 18],
  [470, 46],
  [545, 12],
  [610, 36],
  [700, 20],
  [760, 50],
  [850, 16],
  [940, 42],
  [1040, 20],
  [1140, 38],
];

function Yurt({ x, y, scale }: { x: number; y: number; scale: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <path class={css.steppeYurt} d="M-14 0v-9l11-8h6l11 8v9z" />
      <path class={css.steppeDoor} d="M-3 0v-7h6v7zM-14-9h28v1.4h-28z" />
    </g>
  );
}

/** The landscape behind the dice. Its sun, or its moon, crosses the sky as `progress` goes from 0 to 1. */
export function Steppe({ progress }: { progress: number }) {
  const x = 600 + (progress - 0.5) * 300;
  const y = 26 + (progress - 0.5) ** 2 * 90;
  return (
    <svg class={css.steppe} viewBox="0 0 1200 200" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
      {STARS.map(([cx, cy]) => (
        <circle key={cx} class={css.steppeStar} cx={cx} cy={cy} r="1.3" />
      ))}
      <g class={css.steppeSun} style={{ transform: `translate(${x}px, ${y}px)` }}>
        <circle r="30" opacity="0.25" />
        <circle r="18" />
      </g>
      <path
        class={css.steppeFar}
        d="M0 84 70 52l40 20 80-38 70 44 50-18 70 26 75-40 45 26 40-12 70 24 70-36 50 22 60-34 90 48 70-26 60 18 80-40 60 34 50-14v146H0z"
      />
      <path class={css.steppeMid} d="M0 104q150-36 320-6t330-4 300 0 250-10v116H0z" />
      <Yurt x={225} y={98} scale={1.2} />
      <Yurt x={258} y={96} scale={0.8} />
      <Yurt x={975} y={108} scale={1.3} />
      <Yurt x={942} y={106} scale={0.85} />
      <path class={css.steppeNear} d="M0 126q220-24 440-4t420-2 340 2v78H0z" />
    </svg>
  );
}
