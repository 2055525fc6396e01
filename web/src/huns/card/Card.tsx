import type { ComponentChildren } from "preact";
import type { CampCard, CardFace } from "../../generated/huns";
import { type Language, useLanguage } from "../../kit/i18n";
import { Cube } from "../art/Cube";
import { Icon, type IconName } from "../art/Icon";
import css from "./card.module.css";
import { cardLabel, cubesOn, isCeiling, type State, slotsOf, stateOf, WORDS } from "./label";
import { Picture } from "./Picture";
import { SignLine } from "./SignLine";
import { DECK_ICONS, gistOf, measureSigns, signsOf } from "./signs";

/** A card that simply works, or has yet to score, bears no stamp. */
const STAMPS: Partial<Record<State, IconName>> = {
  used: "close",
  discarded: "close",
  waiting: "last",
  lifted: "check",
  fled: "flee",
  met: "check",
  off: "ban",
};

interface CardProps {
  face: CardFace;
  /** A `tile` takes its shape from the `data-fit` around it. A `mini` has no words, so it needs some beside it. */
  size: "full" | "tile" | "mini";
  /** Its state in a camp. */
  placed?: CampCard;
  /** It is acting now. */
  lit?: boolean;
  /** When it is not the reader's. */
  language?: Language;
  /** Laid over the picture. */
  children?: ComponentChildren;
}

function Slots({ face, placed }: Pick<CardProps, "face" | "placed">) {
  const cubes = cubesOn(placed);
  const slots = slotsOf(face, placed);
  const lines = Math.ceil(slots / 6);
  return (
    <span class={css.slots} style={{ "--lines": lines, "--along": Math.ceil(slots / lines) }}>
      {Array.from({ length: slots }, (_, index) => (
        <Cube key={index} colour={cubes[index] ?? face.slot_colour ?? "any"} empty={!cubes[index]} />
      ))}
    </span>
  );
}

function Progress({ lines, language }: { lines: CampCard["progress"]; language: Language }) {
  return (
    <span class={css.progress}>
      {lines.map(({ word, measure, have, need, met }, index) => (
        <span
          key={index}
          class={met ? `${css.gauge} ${css.reached}` : css.gauge}
          style={{ "--part": met ? 1 : isCeiling(word) ? 0 : have / need }}
        >
          <SignLine signs={measureSigns(measure)} />
          {isCeiling(word) ? WORDS[language].ceiling(have, need) : `${have}/${need}`}
        </span>
      ))}
    </span>
  );
}

/** A drawing that fills its container's width. It is made of spans, so it may stand inside a button. */
export function Card({ face, size, placed, lit, language: chosen, children }: CardProps) {
  const own = useLanguage();
  const language = chosen ?? own;
  const name = face.names[language];
  const text = (face.wording ?? face.text)[language];
  const state = placed && stateOf(placed);
  const stamp = state && STAMPS[state];
  // A tile has room for its cubes or its signs, and what a filled mercenary does matters more.
  const isHired = size === "tile" && face.deck === "green" && placed?.status === "active";
  const slots = face.slots > 0 && state !== "fled" && !isHired && <Slots face={face} placed={placed} />;
  const progress = placed && placed.progress.length > 0 && <Progress lines={placed.progress} language={language} />;
  const lengths = {
    "--name": name.length,
    "--text-root": Math.sqrt(text.length + (face.flavour ? face.flavour.length + 20 : 1)),
  };
  return (
    <span
      class={css.card}
      data-part="card"
      data-size={size}
      data-hue={face.deck}
      data-lit={lit}
      data-state={state}
      lang={chosen}
      role="img"
      aria-label={cardLabel(face, placed, language)}
      style={lengths}
    >
      <span class={css.face} data-part="card-face">
        {size !== "mini" && (
          <span class={css.name} data-part="card-name">
            {name}
          </span>
        )}
        <span class={css.scene} data-part="card-scene">
          <Picture face={face} />
          <span class={css.deck}>
            <Icon name={DECK_ICONS[face.deck]} />
          </span>
          {size === "full" && (slots || progress)}
          {children}
          {stamp && (
            <span class={css.stamp}>
              <Icon name={stamp} />
              {size === "full" && WORDS[language].states[state]}
            </span>
          )}
        </span>
        <span class={css.panel}>
          {size === "full" && face.effects.length + face.conditions.length > 0 && <SignLine signs={signsOf(face)} />}
          {size !== "mini" && (
            <span class={css.text} data-part="card-text">
              {text}
              {size === "full" && face.flavour && <i>{face.flavour}</i>}
              {size === "tile" && face.wording && <SignLine signs={gistOf(face)} />}
            </span>
          )}
          {size !== "full" && slots}
          {size === "tile" && !slots && (progress || <SignLine signs={gistOf(face)} />)}
        </span>
      </span>
    </span>
  );
}
