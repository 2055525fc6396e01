import type { CampCard } from "../../generated/huns";
import { labels } from "../../generated/words.json";
import { useAsking } from "../ask/asking";
import { Card } from "../card/Card";
import { isCeiling, slotsOf } from "../card/label";
import { spread } from "../model";
import { useWording, type Wording } from "../wording";
import css from "./camp.module.css";

/** Where a card stands, in words, after what it does if it bears its owner's wording instead. */
function facts(placed: CampCard, wording: Wording): string[] {
  const { words } = wording;
  const face = wording.face(placed.id);
  const slots = slotsOf(face, placed);
  return [
    face.wording ? face.text[wording.language] : "",
    placed.off ? words.offBy(wording.card(placed.off)) : words.status[placed.status],
    slots > 0 && placed.status !== "fled" ? words.slotsFilled(spread(placed.cubes).length, slots) : "",
    placed.cursed_by === null ? "" : words.cursedBy(wording.player(placed.cursed_by)),
    ...placed.progress.map(({ word, measure, have, need }) =>
      words.labelled(labels[measure][wording.language], words.progress(have, need, isCeiling(word))),
    ),
  ].filter(Boolean);
}

/** A card in full, and where it stands. */
export function CloseUp({ placed }: { placed: CampCard }) {
  const wording = useWording();
  const refusal = useAsking()?.unavailable.find(({ action }) => action === `use ${placed.id}`);
  return (
    <div class={css.closeUp}>
      <Card face={wording.face(placed.id)} size="full" placed={placed} />
      <ul class={css.facts}>
        {facts(placed, wording).map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
        {refusal && <li>{wording.words.reasons[refusal.reason]("")}</li>}
      </ul>
    </div>
  );
}
