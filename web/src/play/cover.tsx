import type { ComponentType } from "preact";
import { laterPart } from "./later";

/** A game's picture. Its frame is there at once, so nothing shifts, and a table's page never fetches the scene. */
export function cover(load: () => Promise<{ Scene: ComponentType }>): ComponentType {
  const Scene = laterPart(
    async () => (await load()).Scene,
    () => null,
  );
  return () => (
    <svg viewBox="0 0 480 220" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Scene />
    </svg>
  );
}
