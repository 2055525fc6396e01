// The ways in which a piece crosses the screen. Each starts the animations of one element, which is unseen at rest.
import art from "../art/art.module.css";

export interface Point {
  x: number;
  y: number;
}

export interface Path {
  from: Point;
  to: Point;
  /** What every length of time is multiplied by. */
  slowness: number;
}

export type Move = (piece: HTMLElement, path: Path) => void;

const at = ({ x, y }: Point) => `calc(${x}px - 50%) calc(${y}px - 50%)`;
const clamp = (value: number, margin: number, size: number) => Math.max(margin, Math.min(size - margin, value));

/** Where the whole piece is in sight, at this scale. */
function inSight(piece: HTMLElement, { x, y }: Point, scale = 1): Point {
  return {
    x: clamp(x, (piece.offsetWidth * scale) / 2 + 6, innerWidth),
    y: clamp(y, (piece.offsetHeight * scale) / 2 + 6, innerHeight),
  };
}

/** A throw, which rises by `lift` of its scale and turns by `spin` degrees. It rests a moment where it lands. */
function arc({ from, to }: Path, lift: number, spin: number): Keyframe[] {
  const height = Math.min(60, 16 + Math.hypot(to.x - from.x, to.y - from.y) / 5);
  const frames = Array.from({ length: 9 }, (_, step) => {
    const part = (1 - Math.cos((Math.PI * step) / 8)) / 2;
    const rise = 4 * part * (1 - part);
    const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part - height * rise };
    return { offset: step / 10, translate: at(point), scale: 1 + lift * rise, rotate: `${spin * part}deg`, opacity: 1 };
  });
  const landed = { translate: at(to), rotate: `${spin}deg` };
  return [...frames, { ...landed, offset: 0.9, scale: 0.95, opacity: 1 }, { ...landed, scale: 0.6, opacity: 0 }];
}

export const carry: Move = (piece, path) => void piece.animate(arc(path, 0.15, 0), 480 * path.slowness);

export const tumble: Move = (piece, path) => void piece.animate(arc(path, 0.6, 360), 560 * path.slowness);

/** Cubes leave one after the other. */
export const scatter: Move = (piece, path) => {
  const duration = 480 * path.slowness;
  piece.animate(arc(path, 0.35, 0), duration);
  for (const [index, cube] of [...piece.children].entries())
    cube.animate(
      { translate: ["0 0", `0 ${index % 2 ? 8 : -8}px`, "0 0"], rotate: ["-90deg", "0deg"] },
      duration * 0.8,
    );
};

/** Slower than a plunder, so that both camps are noticed. */
export const snatch: Move = (piece, path) => void piece.animate(arc(path, 0.7, 0), 800 * path.slowness);

export const hurl: Move = (piece, path) => void piece.animate(arc(path, 0.5, 720), 520 * path.slowness);

/** Where a hurled thing lands, once it does. */
export const burst: Move = (piece, { to, slowness }) => {
  const translate = at(inSight(piece, to));
  piece.animate(
    [
      { translate, scale: 0.3, opacity: 1 },
      { translate, scale: 1.15, opacity: 1, offset: 0.25, rotate: "-8deg" },
      { translate, scale: 1, opacity: 1, offset: 0.6, rotate: "6deg" },
      { translate, scale: 1.7, opacity: 0 },
    ],
    { duration: 650 * slowness, delay: 400 * slowness },
  );
};

/** A card turns face up over the table, stays to be seen, and goes to its place. */
export const reveal: Move = (piece, { from, to, slowness }) => {
  const shown = { translate: at(inSight(piece, { x: from.x, y: from.y + 40 })), opacity: 1 };
  piece.animate(
    [
      { translate: at(from), scale: "0 0.25", opacity: 1, easing: "ease-out" },
      { ...shown, scale: "1 1", rotate: "-3deg", offset: 0.2 },
      { ...shown, scale: "1.04 1.04", rotate: "1deg", offset: 0.72, easing: "ease-in-out" },
      { translate: at(to), scale: "0.4 0.4", opacity: 1, offset: 0.94 },
      { translate: at(to), scale: "0.35 0.35", opacity: 0 },
    ],
    900 * slowness,
  );
};

/** A number that rises from a camp. */
export const float: Move = (piece, { to, slowness }) => {
  const place = (drop: number) => at(inSight(piece, { x: to.x, y: to.y + drop }));
  piece.animate(
    [
      { translate: place(40), scale: 0.3, opacity: 0, easing: "ease-out" },
      { translate: place(26), scale: 1.25, opacity: 1, offset: 0.15 },
      { translate: place(20), scale: 1, opacity: 1, offset: 0.3 },
      { translate: place(12), scale: 1, opacity: 1, offset: 0.8 },
      { translate: place(0), scale: 0.9, opacity: 0 },
    ],
    1100 * slowness,
  );
};

/** A wagon rears back, then rolls off the edge of the screen in its own dust. */
export const rollAway: Move = (piece, { from, slowness }) => {
  const duration = 1250 * slowness;
  const start = inSight(piece, from, 1.25);
  const pull = "cubic-bezier(0.5, 0, 0.85, 0.6)";
  piece.animate(
    [
      { translate: at(from), scale: 0.85, opacity: 1, easing: "ease-out" },
      { translate: at(start), scale: 1.25, opacity: 1, rotate: "0deg", offset: 0.16, easing: "ease-in-out" },
      { translate: at({ ...start, x: start.x - 12 }), scale: 1.2, rotate: "-5deg", offset: 0.3, easing: pull },
      { translate: at({ ...start, x: innerWidth + piece.offsetWidth }), scale: 1.1, rotate: "0deg", opacity: 1 },
    ],
    duration,
  );
  const rolling = { duration: duration * 0.7, delay: duration * 0.3 };
  for (const spokes of piece.querySelectorAll(`.${art.wheel} path`))
    spokes.animate({ rotate: ["0deg", "900deg"] }, { ...rolling, easing: pull });
  const jolts = { ...rolling, duration: rolling.duration / 6, iterations: 6 };
  piece.querySelector("svg")?.animate({ translate: ["0 0", "0 -3px", "0 0"] }, jolts);
  for (const [index, puff] of piece.querySelectorAll("i").entries())
    puff.animate(
      { translate: ["0 0", `${-50 - index * 14}px ${-6 - (index % 3) * 12}px`], scale: [0.4, 1.8], opacity: [0.9, 0] },
      { duration: rolling.duration / 2.5, delay: rolling.delay + index * 50 * slowness, iterations: 2 },
    );
};
