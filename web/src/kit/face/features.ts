// What many faces have. A face is drawn in a 64 × 64 box, about the upright axis x = 32.
import { dots, type Layer, patch, thread } from "../felt";

/** Two discs, each `apart` from the axis. */
export const pair = (radius: number, apart: number, y: number): string => dots(radius, 32 - apart, y, 32 + apart, y);

export const eyes = (apart: number, y: number, radius = 3): Layer => patch("ink", pair(radius, apart, y));

/** Eyes with whites, which show on a dark coat. */
export const wideEyes = (apart: number, y: number, radius = 5): Layer[] => [
  patch("cream", pair(radius, apart, y)),
  eyes(apart, y, radius * 0.55),
];

export const line = (path: string): Layer => thread("ink", 2.4, path);

export const smile = (y: number, half = 5): Layer => line(`M${32 - half} ${y}q${half} ${half} ${2 * half} 0`);

/** A small nose, with a mouth under it. */
export const snout = (y: number): Layer[] => [
  patch("ink", `M27 ${y}q5-3 10 0-1 5-5 5t-5-5z`),
  line(`M27 ${y + 8}q5 1 5-4 0 5 5 4`),
];

/** A ring of `count` points round (x, y), with notches between them. */
export function star(x: number, y: number, outer: number, inner: number, count: number): string {
  const corners = Array.from({ length: 2 * count }, (_, step) => {
    const [radius, angle] = [step % 2 ? inner : outer, (Math.PI * step) / count];
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(" ")}z`;
}

/** A ring of `count` overlapping discs round (x, y), filled in. */
export function fleece(x: number, y: number, radius: number, curl: number, count: number): string {
  const angles = Array.from({ length: count }, (_, step) => (2 * Math.PI * step) / count);
  const places = angles.flatMap((angle) => [x + radius * Math.sin(angle), y - radius * Math.cos(angle)]);
  return dots(curl, ...places.map(Math.round)) + dots(radius, x, y);
}
