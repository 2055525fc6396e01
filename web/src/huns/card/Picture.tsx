import { useEffect, useMemo } from "preact/hooks";
import type { CardFace } from "../../generated/huns";
import { DYES, sewn } from "../../kit/felt";
import { Icon } from "../art/Icon";
import css from "./card.module.css";
import { ownPictures, pictureId } from "./own";
import { PICTURES } from "./pictures";
import { rosette } from "./pictures/rosette";
import { DECK_ICONS, signsOf } from "./signs";

const EDGE = 1.5;

/** The rosette, with the card's most telling icon at its heart. */
function madeUp(face: CardFace) {
  const icons = signsOf(face).flatMap((sign) => ("icon" in sign ? [sign.icon] : []));
  const heart = icons.findLast((icon) => icon !== "arrow" && icon !== "check") ?? DECK_ICONS[face.deck];
  return (
    <>
      {sewn(rosette(face), EDGE)}
      <svg class={css.heart} x="26" y="18" width="12" height="12" style={{ color: DYES.ink }} aria-hidden="true">
        <Icon name={heart} />
      </svg>
    </>
  );
}

/** Its address, once the home has given it. */
export function useOwnPicture(id?: string): string | undefined {
  useEffect(() => {
    if (id) import("./fetched").then((loaded) => loaded.fetchPicture(id)).catch(() => {});
  }, [id]);
  return id && ownPictures.value[id];
}

/** The card's picture before a steppe that runs past the box, to fill a frame of any shape. */
export function Picture({ face }: { face: CardFace }) {
  const subject = useMemo(() => {
    const layers = PICTURES.get(face.picture ?? "");
    return layers ? sewn(layers, EDGE) : madeUp(face);
  }, [face]);
  const own = useOwnPicture(pictureId(face.picture));
  if (own) return <img class={css.photo} data-part="card-photo" src={own} alt="" draggable={false} />;
  return (
    <svg class={css.picture} viewBox="0 -1 64 49" preserveAspectRatio="xMidYMax" fill="none" aria-hidden="true">
      <circle class={css.halo} cx="32" cy="24" r="23" />
      <path class={css.land} d="M-90 38h60q20-9 40-2t40 1 44 0h60v90H-90z" />
      {subject}
    </svg>
  );
}
