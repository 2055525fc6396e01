import { useState } from "preact/hooks";
import type { CardFace, PackView } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { useLanguage } from "../../kit/i18n";
import { Catalogue } from "../cards/Catalogue";
import cardsCss from "../cards/cards.module.css";
import { usePackWords } from "../i18n/packs";
import { PlayersChoice } from "./choices";
import { PackName } from "./PackName";
import { designOf, emptiedDeck } from "./pack";
import css from "./packs.module.css";

interface Props {
  pack: PackView;
  players: number;
  banned: string[];
  /** Missing for a guest. */
  onChange?(banned: string[]): void;
  onClose(): void;
}

/** A pack's cards, each with a box that bans it and its copies. */
export function Bans({ pack, players: seated, banned, onChange, onClose }: Props) {
  const words = usePackWords();
  const language = useLanguage();
  const [players, setPlayers] = useState(seated);
  // A new object each time, so that a second try redraws the box unticked.
  const [refused, setRefused] = useState<{ id: string }>();
  const material = pack.games.find((game) => game.players === players);

  function toggle(face: CardFace) {
    const design = designOf(face);
    const changed = banned.includes(design) ? banned.filter((id) => id !== design) : [...banned, design];
    const emptied = emptiedDeck(pack, changed);
    setRefused(emptied && { id: face.id });
    if (!emptied) onChange?.(changed);
  }

  function under(face: CardFace) {
    const isBanned = banned.includes(designOf(face));
    if (pack.unplayable.includes(designOf(face))) return <small class={css.banned}>{words.textOnly}</small>;
    if (!onChange) return isBanned && <small class={css.banned}>{words.banned}</small>;
    return (
      <>
        <label class={isBanned ? `${css.check} ${css.banned}` : css.check}>
          <input type="checkbox" checked={isBanned} onChange={() => toggle(face)} />
          {words.ban}
          <span class="visually-hidden"> {face.names[language]}</span>
        </label>
        {refused?.id === face.id && (
          <p class="shell-problem" role="alert">
            {words.lastCard(words.decks[face.deck])}
          </p>
        )}
      </>
    );
  }

  return (
    <Dialog class={`${cardsCss.catalogueDialog} ${css.bans}`} title={<PackName pack={pack} />} onClose={onClose}>
      {material && (
        <Catalogue material={material} level="h3" under={under}>
          <PlayersChoice value={players} onChange={setPlayers} />
        </Catalogue>
      )}
    </Dialog>
  );
}
