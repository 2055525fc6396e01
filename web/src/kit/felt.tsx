/** A picture is layers of felt and thread, from back to front, in a box that is 64 wide. A card is 48 high, with its ground near y = 42. */

import type { JSX } from "preact";

export const DYES = {
  ink: "#2b1d17",
  cream: "#fdf4dd",
  sand: "#e6c890",
  skin: "#eab583",
  tan: "#c98b48",
  wood: "#935a30",
  bark: "#5c3721",
  red: "#cb3a26",
  orange: "#f0812c",
  gold: "#f8c73c",
  lime: "#aac953",
  green: "#38914f",
  teal: "#1d8c8c",
  ice: "#b4def2",
  blue: "#2a6cc6",
  navy: "#232c5c",
  plum: "#823c7c",
  pink: "#eba0a0",
  steel: "#ccd4da",
  iron: "#737b88",
  night: "#3a3546",
};
export type Dye = keyof typeof DYES;

export type Layer =
  | { kind: "felt" | "patch" | "stitch"; dye: Dye; path: string }
  | { kind: "cord" | "thread"; dye: Dye; path: string; width: number }
  | { kind: "group"; transform: string; layers: Layer[] };

export type Pictures = Record<string, Layer[]>;

/** A shape with a dark edge. The parts of one path melt into one outline. */
export const felt = (dye: Dye, path: string): Layer => ({ kind: "felt", dye, path });
/** A shape with no edge. */
export const patch = (dye: Dye, path: string): Layer => ({ kind: "patch", dye, path });
/** A line with a dark edge. */
export const cord = (dye: Dye, width: number, path: string): Layer => ({ kind: "cord", dye, width, path });
/** A line with no edge. */
export const thread = (dye: Dye, width: number, path: string): Layer => ({ kind: "thread", dye, width, path });
export const stitch = (dye: Dye, path: string): Layer => ({ kind: "stitch", dye, path });

const group = (transform: string, layers: Layer[]): Layer => ({ kind: "group", transform, layers });

/** Moves the layers' origin to (x, y). A negative scale turns them to face the other way. */
export const at = (x: number, y: number, scale: number, ...layers: Layer[]): Layer =>
  group(`translate(${x} ${y})scale(${scale} ${Math.abs(scale)})`, layers);
/** Turns the layers about (32, 24), the centre of a card's picture. */
export const turned = (degrees: number, ...layers: Layer[]): Layer => group(`rotate(${degrees} 32 24)`, layers);
/** The layers, repeated evenly round that point. */
export const around = (count: number, ...layers: Layer[]): Layer[] =>
  Array.from({ length: count }, (_, step) => turned((360 * step) / count, ...layers));
/** The layers and their reflection in the picture's upright axis. */
export const mirrored = (...layers: Layer[]): Layer[] => [...layers, at(64, 0, -1, ...layers)];

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 0 1 ${2 * across} 0a${across} ${down} 0 0 1 ${-2 * across} 0z`;

/** Discs of one radius, at x, y, x, y… */
export const dots = (radius: number, ...places: number[]): string =>
  places.map((x, index) => (index % 2 ? "" : oval(x, places[index + 1] ?? 0, radius))).join("");

/** The layers as SVG, for a box with `fill="none"`. Half of `edge` shows round each shape. */
export function sewn(layers: Layer[], edge: number): JSX.Element[] {
  return layers.map((layer) => {
    if (layer.kind === "group") return <g transform={layer.transform}>{sewn(layer.layers, edge)}</g>;
    const { path } = layer;
    const dye = DYES[layer.dye];
    if (layer.kind === "felt")
      return <path d={path} fill={dye} stroke={DYES.ink} stroke-width={edge} paint-order="stroke" />;
    if (layer.kind === "patch") return <path d={path} fill={dye} />;
    if (!("width" in layer)) return <path d={path} stroke={dye} stroke-width="0.7" stroke-dasharray="1.3 1.7" />;
    const line = <path d={path} stroke={dye} stroke-width={layer.width} />;
    if (layer.kind === "thread") return line;
    return (
      <>
        <path d={path} stroke={DYES.ink} stroke-width={layer.width + edge} />
        {line}
      </>
    );
  });
}
