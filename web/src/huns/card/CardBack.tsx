import { Icon } from "../art/Icon";
import type { Colour } from "../model";
import css from "./card.module.css";
import { DECK_ICONS } from "./signs";

export function CardBack({ deck }: { deck: Colour }) {
  return (
    <span class={css.back} data-part="card-back" data-hue={deck}>
      <Icon name={DECK_ICONS[deck]} />
    </span>
  );
}
