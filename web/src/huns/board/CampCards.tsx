import { useState } from "preact/hooks";
import type { Camp, CampCard } from "../../generated/huns";
import { labels } from "../../generated/words.json";
import { Dialog } from "../../kit/Dialog";
import askCss from "../ask/ask.module.css";
import { useAsking } from "../ask/asking";
import { Card } from "../card/Card";
import { isCeiling, slotsOf } from "../card/label";
import { spread, worth } from "../model";
import { useWording, type Wording } from "../wording";
import css from "./camp.module.css";

/** Where a card stands, in words. */
function facts(placed: CampCard, wording: Wording): string[] {
  const { words } = wording;
  const slots = slotsOf(wording.face(placed.id), placed);
  return [
    placed.off ? words.offBy(wording.card(placed.off)) : words.status[placed.status],
    slots > 0 && placed.status !== "fled" ? words.slotsFilled(spread(placed.cubes).length, slots) : "",
    placed.cursed_by === null ? "" : words.cursedBy(wording.player(placed.cursed_by)),
    ...placed.progress.map(({ word, measure, have, need }) =>
      words.labelled(labels[measure][wording.language], words.progress(have, need, isCeiling(word))),
    ),
  ].filter(Boolean);
}

/** A camp's cards in small; a tap shows one in full. */
export function CampCards({ camp: { cards, score }, lit }: { camp: Camp; lit: string[] }) {
  const wording = useWording();
  const { language, words } = wording;
  const [openId, setOpenId] = useState<string>();
  const open = cards.find(({ id }) => id === openId);
  const refusal = useAsking()?.unavailable.find(({ action }) => action === `use ${openId}`);
  if (cards.length === 0) return <p class={css.noCards}>{words.noCards}</p>;
  return (
    <div class={css.cards} data-part="camp-cards" style={{ "--count": cards.length }}>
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
            <Card face={face} size="mini" placed={placed} lit={lit.includes(placed.id)} />
          </button>
        );
      })}
      {open && (
        <Dialog
          class={css.smallDialog}
          title={wording.face(open.id).names[language]}
          onClose={() => setOpenId(undefined)}
        >
          <div class={css.closeUp}>
            <Card face={wording.face(open.id)} size="full" placed={open} />
          </div>
          <ul class={css.facts}>
            {facts(open, wording).map((fact) => (
              <li key={fact}>{fact}</li>
            ))}
            {refusal && <li>{words.reasons[refusal.reason]("")}</li>}
          </ul>
          <p class={`${askCss.hint} ${askCss.purpose}`} data-part="hint">
            {words.purposes[wording.face(open.id).deck](worth(score, "treasures"))}
          </p>
        </Dialog>
      )}
    </div>
  );
}
