import { DYES, type Layer, sewn } from "../felt";
import { CHARACTERS } from "./characters";
import type { Character, Robot } from "./looks";
import { ROBOT_DRAWINGS } from "./robots";

const DRAWINGS = { ...CHARACTERS, ...ROBOT_DRAWINGS };
const EDGE = 3.6;
const PORTRAIT_EDGE = 2.8;
const RIM = 6.4;

function rim(layer: Layer) {
  if (layer.kind === "group") return <g transform={layer.transform}>{layer.layers.map(rim)}</g>;
  if (layer.kind !== "felt" && layer.kind !== "cord") return null;
  return <path d={layer.path} stroke-width={RIM + ("width" in layer ? layer.width : 0)} />;
}

export const portray = (layers: Layer[]) => sewn(layers, PORTRAIT_EDGE);

/** A character has a pale rim, so that a red crab shows on red. */
export function draw(who: Character | Robot) {
  const layers = DRAWINGS[who] ?? [];
  return (
    <>
      {who in CHARACTERS && <g stroke={DYES.cream}>{layers.map(rim)}</g>}
      {sewn(layers, EDGE)}
    </>
  );
}
