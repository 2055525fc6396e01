import { useRef, useState } from "preact/hooks";
import type { Camp, CampCard } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { Icon } from "../art/Icon";
import askCss from "../ask/ask.module.css";
import { Card } from "../card/Card";
import { DECK_ICONS } from "../card/signs";
import { COLOURS, worth } from "../model";
import { useWording } from "../wording";
import { CloseUp } from "./CloseUp";
import css from "./camp.module.css";
import { useFit } from "./fit";

/** A camp's working cards, as large as its room allows. A tap shows one in full. */
export function CampCards({ camp, cards, lit }: { camp: Camp; cards: CampCard[]; lit: string[] }) {
  const wording = useWording();
  const { language, words } = wording;
  const [openId, setOpenId] = useState<string>();
  const open = camp.cards.find(({ id }) => id === openId);
  const shelf = useRef<HTMLDivElement>(null);
  useFit(shelf, JSON.stringify([cards, language]));
  return (
    <div class={css.shelf} data-part="camp-cards">
      <div class={css.cards} ref={shelf}>
        {cards.length === 0 && (
          <p class={css.noCards}>
            {COLOURS.map((deck) => (
              <span key={deck} data-hue={deck}>
                <Icon name={DECK_ICONS[deck]} />
              </span>
            ))}
            {camp.cards.length === 0 && <i>{words.noCards}</i>}
          </p>
        )}
        {cards.map((placed) => {
          const face = wording.face(placed.id);
          return (
            <button
              key={placed.id}
              type="button"
              data-spot={`card ${placed.id}`}
              aria-haspopup="dialog"
              title={words.labelled(face.names[language], face.text[language])}
              onClick={() => setOpenId(placed.id)}
            >
              <Card face={face} size="tile" placed={placed} lit={lit.includes(placed.id)} />
            </button>
          );
        })}
      </div>
      {open && (
        <Dialog
          class={css.smallDialog}
          title={wording.face(open.id).names[language]}
          onClose={() => setOpenId(undefined)}
        >
          <CloseUp placed={open} />
          <p class={`${askCss.hint} ${askCss.purpose}`} data-part="hint">
            {words.purposes[open.deck](worth(camp.score, "treasures"))}
          </p>
        </Dialog>
      )}
    </div>
  );
}
