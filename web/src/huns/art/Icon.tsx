import { LineIcon } from "../../kit/Icon";
import css from "./art.module.css";

/** Line drawings in a 24 × 24 box: the words of the cards' picture language. */
export const ICONS = {
  equipment: "M7 3.5C2 8 3 20.5 12 20.5S22 8 17 3.5l-3 1.5c3.5 4 2.5 11.5-2 11.5S6.5 9 10 5z",
  raid: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2.5 1-4 2.5-5.5.3 1.5 1 2.3 2 2.5C9 8 10 4.5 12 2z",
  mercenary: "M4 14c0-5 4-7.5 8-10 4 2.5 8 5 8 10zM12 4V1.5M4 14v6l4 1.5V14M20 14v6l-4 1.5V14M12 14v4",
  curse:
    "M12 2.5c-5 0-8 3.2-8 7.5 0 3 1.3 4.8 3.5 6v5h9v-5c2.2-1.2 3.5-3 3.5-6 0-4.3-3-7.5-8-7.5zM8 10.5h1.5V12H8zM14.5 10.5H16V12h-1.5zM10.5 18v3M13.5 18v3",
  treasure: "M7 4h10l5 6-10 11L2 10zM2 10h20M9.5 4 8 10l4 11 4-11-1.5-6",
  plunder: "M9 7 7.5 3h9L15 7zM9 7c-3 2.5-5 6-5 9.5C4 20 7 21 12 21s8-1 8-4.5C20 13 18 9.5 15 7M10 13h4v4h-4z",
  draw: "M10 3h11v15H10zM10 6.5 3 8.5 6.5 22l9-2.4",
  look: "M1.5 12Q12-1 22.5 12 12 25 1.5 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  wagon: "M2 13h20v3H2zM4.5 13C4 9 4.5 6 6 4h12c1.5 2 2 5 1.5 9M7 16a2.6 2.6 0 1 0 .1 0M17 16a2.6 2.6 0 1 0 .1 0",
  dispatch:
    "M1 13h15v3H1zM3 13c-.5-3 0-6 1-8h9c1 2 1.5 5 1 8M5 16a2.4 2.4 0 1 0 .1 0M12.5 16a2.4 2.4 0 1 0 .1 0M17.5 9H23M20.5 6l3 3-3 3",
  pile: "M12 3 22 8l-10 5L2 8zM2 12.5l10 5 10-5M2 17l10 5 10-5",
  die: "M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4zM8 16h.1M12 12h.1M16 8h.1",
  steal: "M2 9q10-5 20 0c0 5-2 8-5.5 8-2.5 0-3-2.5-4.5-2.5S10 17 7.5 17C4 17 2 14 2 9zM6 11.5l3 .7M18 11.5l-3 .7",
  shield: "M12 2.5 20 5.5V12c0 4.5-3.5 8-8 9.5C7.5 20 4 16.5 4 12V5.5zM12 7v10M8 11h8",
  opponent: "M12 3a4 4 0 1 0 .1 0M4 21c0-9 16-9 16 0z",
  everyone: "M8.5 4a3.5 3.5 0 1 0 .1 0M1.5 20c0-8 14-8 14 0zM15.5 4.2c4 0 4 6.6 0 6.6M18 14.2c3 .8 4.5 3 4.5 5.8h-3",
  stash: "M3 11V9c0-3 2-4.5 4-4.5h10c2 0 4 1.5 4 4.5v11H3zM3 11h18M10.5 11v4h3v-4",
  zones: "M3 3h18v18H3zM12 3v18M3 12h18",
  zone: "M3 3h18v18H3zM12 3v9H3M6 6h3v3H6z",
  most: "M3 19 2 7l6 5 4-8 4 8 6-5-1 12z",
  fewest: "M4 4l8 7 8-7M4 11l8 7 8-7M4 21.5h16",
  use: "M9 13V4a1.7 1.7 0 0 1 3.4 0v6l5.6 1.2q2 .5 1.8 2.6L19 21H9.5L4.5 14.5c-1-1.8 1.2-3 2.5-1.7L9 15z",
  swap: "M3 8h17M16 4l4 4-4 4M21 16H4M8 12l-4 4 4 4",
  again: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
  beside: "M9 9h6v6H9zM1 12h5M3.5 9 1 12l2.5 3M23 12h-5M20.5 9l2.5 3-2.5 3",
  dawn: "M2 18h20M6.5 18a5.5 5.5 0 0 1 11 0M12 5v3.5M3.5 9l2.5 2.5M20.5 9 18 11.5",
  last: "M6 3h12M6 21h12M7 3c0 7 10 11 10 18M17 3c0 7-10 11-10 18",
  reserve: "M8.5 3.5h7v7h-7zM3 13.5h7v7H3zM14 13.5h7v7h-7z",
  fill: "M12 2v11M8 9.5l4 4 4-4M4 12v9h16v-9",
  flee: "M10 5l7 7-7 7M16 5l7 7-7 7M1 12h9M3 8h4M3 16h4",
  back: "M9 4 3 10l6 6M3 10h12a5.5 5.5 0 0 1 0 11h-3",
  arrow: "M4 12h15M13 6l6 6-6 6",
  check: "M4 12.5 9.5 18 20 6",
  unlike: "M4 9h16M4 15h16M16 4 8 20",
  close: "M5 5l14 14M19 5 5 19",
  ban: "M12 2.5a9.5 9.5 0 1 0 .1 0M5.3 5.3l13.4 13.4",
  log: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h4",
  lead: "M5 22V2M5 4h15l-4 4.5 4 4.5H5",
  lamp: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  warning: "M12 3 22.5 21h-21zM12 10v5M12 18h.1",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return <LineIcon class={`${css.icon} ${css.line}`} data-part="icon" path={ICONS[name]} />;
}
