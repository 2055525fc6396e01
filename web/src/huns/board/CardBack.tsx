import { Icon } from "../art/Icon";
import { DECK_ICONS } from "../card/signs";
import type { Colour } from "../model";

export function CardBack({ deck }: { deck: Colour }) {
  return (
    <span class={`h-back h-${deck}`}>
      <Icon name={DECK_ICONS[deck]} />
    </span>
  );
}
