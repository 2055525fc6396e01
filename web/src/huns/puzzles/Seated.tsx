import type { ComponentChildren } from "preact";
import type { Position } from "../../generated/huns";
import { usePeopleOf } from "../../play/names";
import { useOwner } from "../../play/owner";
import { useNewWording, WordingContext } from "../wording";

/** Puts the reader in the seat that decides, and bots in the others. */
export function Seated({ position, children }: { position: Position; children: ComponentChildren }) {
  const owner = useOwner();
  const people = usePeopleOf()(
    position.view.seats.map((_, seat) =>
      seat === position.seat ? { ...owner, kind: "person", twin: 1 } : { name: null, face: null, kind: "bot", twin: 1 },
    ),
  );
  return <WordingContext.Provider value={useNewWording(position.material, people)}>{children}</WordingContext.Provider>;
}
