import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { MoreErrors } from "../../kit/Problem";
import { useRoomPackWords } from "./words";

/** Words the refusals of a room's pack, which no first load needs. */
export function Refusals({ children }: { children: ComponentChildren }) {
  const errors = { ...useContext(MoreErrors), ...useRoomPackWords().errors };
  return <MoreErrors.Provider value={errors}>{children}</MoreErrors.Provider>;
}
