import type { CardFace } from "../../generated/huns";
import { Icon } from "../art/Icon";
import { DECK_ICONS } from "./signs";

export function Picture({ face }: { face: CardFace }) {
  return (
    <span class="hc-picture">
      <Icon name={DECK_ICONS[face.deck]} />
    </span>
  );
}
