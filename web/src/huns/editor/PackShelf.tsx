import { useState } from "preact/hooks";
import type { Draft, PackView } from "../../generated/huns";
import { ActionButton } from "../../kit/ActionButton";
import { Confirm } from "../../kit/Confirm";
import { Dialog } from "../../kit/Dialog";
import { Icon } from "../../kit/Icon";
import { useDates } from "../../kit/i18n/dates";
import { isolate } from "../../kit/Name";
import { navigate } from "../../kit/router";
import { useEditorWords } from "../i18n/editor";
import { usePackWords } from "../i18n/packs";
import { addressOf, draftOf, FIRST_EDITION, loadPack } from "../packs/pack";
import { bringForward, deleteDraft, drafts, emptyDraft, type Kept, rename, shelve } from "./drafts";
import css from "./drafts.module.css";
import { Text } from "./fields";
import { countOf, emptyDecks } from "./joining";

const toEditor = () => navigate("huns/editor");

/** A new pack: empty, or a copy of one of ours or of the shelf's. */
export function NewPackButton() {
  const { shelf: words, myPack } = useEditorWords();
  const { standard, firstEdition, unnamed } = usePackWords();
  const [isOpen, setOpen] = useState(false);
  function begin(draft: Draft) {
    shelve(draft);
    toEditor();
  }
  const from = (id: string | null, draft: (pack: PackView) => Draft) => async () => begin(draft(await loadPack(id)));
  const copy = (pack: PackView) => ({ ...draftOf(pack), name: myPack });
  return (
    <>
      <button type="button" class="button primary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="plus" /> {words.newPack}
      </button>
      {isOpen && (
        <Dialog title={words.newPack} class="shell-narrow" onClose={() => setOpen(false)}>
          <div class="shell-stack">
            <ActionButton class="primary" action={from(null, ({ wagons }) => emptyDraft(myPack, wagons))}>
              {words.empty}
            </ActionButton>
            <p class="shell-hint">{words.orCopy}</p>
            <ActionButton action={from(null, copy)}>{standard}</ActionButton>
            <ActionButton action={from(FIRST_EDITION, copy)}>{firstEdition}</ActionButton>
            {drafts.value.map(({ draft }, at) => (
              <button key={at} type="button" class="button user-text" onClick={() => begin(draft)}>
                <bdi>{draft.name || unnamed}</bdi>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

function PackDialog({ kept, onClose }: { kept: Kept; onClose(): void }) {
  const { shelf: words, packName, copy, remove } = useEditorWords();
  const { unnamed } = usePackWords();
  const [name, setName] = useState(kept.draft.name);
  const [isDoomed, doom] = useState(false);
  const shown = isolate(kept.draft.name || unnamed);
  function finish(action: () => void) {
    action();
    onClose();
  }
  return (
    <Dialog title={shown} class="shell-narrow" onClose={onClose}>
      <form
        class="shell-stack"
        onSubmit={(event) => {
          event.preventDefault();
          finish(() => rename(kept, name.trim()));
        }}
      >
        <Text label={packName} most={60} value={name} onChange={setName} />
        <button type="submit" class="button primary">
          {words.rename}
        </button>
        <div class="shell-after">
          <button type="button" class="button" onClick={() => finish(() => shelve(kept.draft))}>
            {copy}
          </button>
          <button type="button" class="button" aria-haspopup="dialog" onClick={() => doom(true)}>
            {remove}
          </button>
        </div>
      </form>
      {isDoomed && (
        <Confirm
          title={words.delete(shown)}
          no={words.keep}
          yes={words.reallyDelete}
          onYes={() => finish(() => deleteDraft(kept))}
          onClose={() => doom(false)}
        >
          {words.noWayBack}
        </Confirm>
      )}
    </Dialog>
  );
}

/** This device's packs, the last one opened first. */
export function PackShelf() {
  const words = useEditorWords().shelf;
  const { unnamed, standard, firstEdition } = usePackWords();
  const dates = useDates({ dateStyle: "medium" });
  const [managed, manage] = useState<Kept>();
  function open(kept: Kept) {
    bringForward(kept);
    toEditor();
  }
  return (
    <>
      <h2>{words.title}</h2>
      <p class="shell-hint">{drafts.value.length > 0 ? words.kept : words.none}</p>
      {drafts.value.length > 0 && (
        <ul class={css.drafts}>
          {drafts.value.map((kept, at) => {
            const { name, cards } = kept.draft;
            const facts = [
              words.cards(countOf(cards)),
              emptyDecks(cards).length > 0 && words.unfinished,
              kept.changedAt && dates.format(kept.changedAt),
            ];
            return (
              <li key={at}>
                <button type="button" class="button user-text" onClick={() => open(kept)}>
                  <strong>{isolate(name || unnamed)}</strong> <small>{facts.filter(Boolean).join(" · ")}</small>
                </button>
                <button
                  type="button"
                  class="button quiet icon"
                  aria-haspopup="dialog"
                  aria-label={words.manage(isolate(name || unnamed))}
                  onClick={() => manage(kept)}
                >
                  <Icon name="menu" />
                </button>
              </li>
            );
          })}
        </ul>
      )}
      <h2>{words.ours}</h2>
      <ul class={css.drafts}>
        {[
          ["standard", standard],
          [FIRST_EDITION, firstEdition],
        ].map(([id = "", name]) => (
          <li key={id}>
            <a class="button" href={addressOf("workshop", id)}>
              <strong>{name}</strong> <small>{words.oursHint}</small>
            </a>
          </li>
        ))}
      </ul>
      {managed && <PackDialog kept={managed} onClose={() => manage(undefined)} />}
    </>
  );
}
