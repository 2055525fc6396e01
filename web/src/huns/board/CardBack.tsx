import { Icon } from "../art/Icon";
import type { Colour } from "../model";

const KINDS = { blue: "equipment", red: "raid", green: "mercenary", black: "curse", yellow: "treasure" } as const;

export function CardBack({ deck }: { deck: Colour }) {
  return (
    <span class={`h-back h-${deck}`}>
      <Icon name={KINDS[deck]} />
    </span>
  );
}
