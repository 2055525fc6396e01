/** Outlines of round things seen a little from above. Units are millimetres; heights rise from y = 0. */

export const TILT = 0.2;

/** A cylinder's, or a cone's at each height. */
export type Radius = number | ((height: number) => number);

function radiusAt(radius: Radius, height: number): number {
  return typeof radius === "number" ? radius : radius(height);
}

/** The near side of a round thing between two heights; `from` and `to` run from -1 (left edge) to 1. */
export function wall(radius: Radius, low: number, high: number, from = -1, to = 1): string {
  const at = (across: number, height: number) => {
    const reach = radiusAt(radius, height);
    return `${across * reach} ${(Math.sqrt(1 - across * across) * reach * TILT - height).toFixed(2)}`;
  };
  const arc = (height: number) => `A${radiusAt(radius, height)} ${radiusAt(radius, height) * TILT} 0 0`;
  return `M${at(from, high)}${arc(high)} 0 ${at(to, high)}L${at(to, low)}${arc(low)} 1 ${at(from, low)}Z`;
}

export function disc(radius: number, height: number): string {
  const arc = `A${radius} ${radius * TILT} 0 0 0`;
  return `M${-radius} ${-height}${arc} ${radius} ${-height}${arc} ${-radius} ${-height}Z`;
}

/** The near edge of a disc. */
export function edge(radius: number, height: number): string {
  return `M${-radius} ${-height}A${radius} ${radius * TILT} 0 0 0 ${radius} ${-height}`;
}

/** The near half of a flat ring. */
export function nearRim(inner: number, outer: number, height: number): string {
  return `${edge(outer, height)}H${inner}A${inner} ${inner * TILT} 0 0 1 ${-inner} ${-height}Z`;
}

/** All that a round thing covers. */
export function silhouette(radius: Radius, low: number, high: number): string {
  const reach = radiusAt(radius, high);
  return `${edge(radiusAt(radius, low), low)}L${reach} ${-high}A${reach} ${reach * TILT} 0 0 0 ${-reach} ${-high}Z`;
}

export function star(x: number, y: number, radius: number): string {
  const points = Array.from({ length: 10 }, (_, index) => {
    const reach = index % 2 ? radius * 0.46 : radius;
    const angle = (index * Math.PI) / 5;
    return `${(x + reach * Math.sin(angle)).toFixed(2)} ${(y - reach * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${points.join("L")}Z`;
}
