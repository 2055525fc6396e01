import { useState } from "preact/hooks";
import type { Draft } from "../../generated/huns";
import { Confirm } from "../../kit/Confirm";
import { Dialog } from "../../kit/Dialog";
import { useLanguage } from "../../kit/i18n";
import { isolate } from "../../kit/Name";
import { RemoveButton } from "../../play/setup/controls";
import { useEditorWords } from "../i18n/editor";
import { usePackWords } from "../i18n/packs";
import { bringForward, deleteDraft, drafts, type Kept } from "./drafts";
import css from "./drafts.module.css";
import type { Row } from "./rows";

const NAMED_CARDS = 3;

interface Props {
  /** The cards that set a draft apart from the standard pack. */
  newCardsOf(draft: Draft): Row[];
  onClose(): void;
}

export function DraftList({ newCardsOf, onClose }: Props) {
  const words = useEditorWords().drafts;
  const { unnamed } = usePackWords();
  const language = useLanguage();
  const [doomed, doom] = useState<Kept>();
  const nameOf = ({ draft }: Kept) => isolate(draft.name || unnamed);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

  function describe({ draft }: Kept): string {
    const names = newCardsOf(draft).map((row) => isolate(row[language] ?? row.en ?? row.fr ?? row.id ?? ""));
    return names.length > 0 ? words.cards(names.length, names.slice(0, NAMED_CARDS)) : words.noNewCard;
  }
  function open(kept: Kept) {
    bringForward(kept);
    onClose();
  }
  return (
    <Dialog title={words.title} class="shell-narrow" onClose={onClose}>
      <ul class={css.drafts}>
        {drafts.value.map((kept, at) => (
          <li key={at}>
            <button type="button" class="button user-text" aria-current={at === 0} onClick={() => open(kept)}>
              <strong>{nameOf(kept)}</strong> <small>{describe(kept)}</small>{" "}
              <small>{at === 0 ? words.isOpen : kept.changedAt && dates.format(kept.changedAt)}</small>
            </button>
            <RemoveButton label={words.delete(nameOf(kept))} onClick={() => doom(kept)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={words.delete(nameOf(doomed))}
          no={words.keep}
          yes={words.reallyDelete}
          onYes={() => {
            deleteDraft(doomed);
            if (drafts.value.length === 0) onClose();
          }}
          onClose={() => doom(undefined)}
        >
          {words.noWayBack}
        </Confirm>
      )}
    </Dialog>
  );
}
