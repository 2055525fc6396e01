import type { Language } from "../../kit/i18n";
import { Icon } from "../art/Icon";
import { Wagon } from "../art/Wagon";
import { Card } from "../card/Card";
import { DECK_ICONS } from "../card/signs";
import { emptySlots } from "../model";
import css from "./paper.module.css";
import type { Piece } from "./prints";

interface Props {
  piece: Piece;
  bleeds?: boolean;
}

const countsOf = (counts: number[]) => (counts.join() === "3,4" ? "3+" : counts.join(", "));

export function Front({ piece, bleeds, language }: Props & { language: Language }) {
  if ("wagon" in piece) {
    return (
      <div class={css.paper} data-part="paper-wagon">
        <Wagon symbol={piece.wagon.symbol} slots={emptySlots(piece.wagon)} />
      </div>
    );
  }
  const { face, counts } = piece;
  return (
    <div class={css.paper} data-part="paper-card" data-card={face.id} data-hue={face.deck} data-bleeds={bleeds}>
      <Card face={face} size="full" language={language}>
        {counts.length > 0 && (
          <span class={css.counts} data-part="player-counts">
            <Icon name="everyone" />
            {countsOf(counts)}
          </span>
        )}
      </Card>
    </div>
  );
}

export function Back({ piece, bleeds }: Props) {
  if ("wagon" in piece) {
    return (
      <div class={css.paper} data-back="wagon">
        <Wagon symbol={null} slots={[]} />
      </div>
    );
  }
  const { deck } = piece.face;
  return (
    <div class={css.paper} data-back={deck} data-hue={deck} data-bleeds={bleeds}>
      <span class={css.back}>
        <Icon name={DECK_ICONS[deck]} />
      </span>
    </div>
  );
}
