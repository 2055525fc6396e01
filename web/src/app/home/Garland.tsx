import css from "./home.module.css";

const COLOURS = ["#c8452b", "#e9a93a", "#3f7d5a", "#3a6ea5", "#e07b39"];
const SWAG = 300;
const SAG = 22;

/** Bunting, drawn as a pattern so that it spans any width. */
export function Garland() {
  return (
    <svg class={css.garland} aria-hidden="true">
      <pattern
        id="garland"
        x="50%"
        width={SWAG}
        height="60"
        patternUnits="userSpaceOnUse"
        patternTransform="translate(150)"
      >
        <path d={`M0 0Q${SWAG / 2} ${2 * SAG} ${SWAG} 0`} fill="none" stroke="var(--line-strong)" stroke-width="1.5" />
        {[...COLOURS, ...COLOURS].map((colour, index, flags) => {
          const along = (index + 0.5) / flags.length;
          const tilt = (Math.atan((4 * SAG * (1 - 2 * along)) / SWAG) * 180) / Math.PI;
          const place = `translate(${along * SWAG} ${4 * SAG * along * (1 - along)}) rotate(${tilt})`;
          return <path key={along} d="M-10 0h20L0 22z" fill={colour} transform={place} />;
        })}
      </pattern>
      <rect width="100%" height="100%" fill="url(#garland)" />
    </svg>
  );
}
