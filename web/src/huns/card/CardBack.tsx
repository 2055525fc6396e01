import { Icon } from "../art/Icon";
import type { Colour } from "../model";
import { DECK_ICONS } from "./signs";

export function CardBack({ deck }: { deck: Colour }) {
  return (
    <span class={`h-back h-${deck}`}>
      <Icon name={DECK_ICONS[deck]} />
    </span>
  );
}
