import { useState } from "preact/hooks";
import type { Draft, OpenedDraft } from "../../generated/huns";
import { ActionButton } from "../../kit/ActionButton";
import { Dialog } from "../../kit/Dialog";
import { Icon } from "../../kit/Icon";
import { useEditorWords } from "../i18n/editor";
import { usePackWords } from "../i18n/packs";
import { UploadButton, UploadFailure, useUpload } from "../packs/Upload";
import type { useActions } from "./Actions";
import { readDraft } from "./draftRequests";
import type { Drafting } from "./drafts";
import css from "./editor.module.css";
import { Text } from "./fields";
import { Glossary } from "./Glossary";
import { joined } from "./joining";

interface Props {
  editing: Drafting;
  standard: Draft;
  actions: ReturnType<typeof useActions>;
}

function Choices({ editing: { draft, change }, standard, actions }: Props) {
  const words = useEditorWords();
  const { printIt } = usePackWords();
  const [isExplaining, explain] = useState(false);
  const [said, say] = useState<string[]>([]);
  function add({ draft: file, notices }: OpenedDraft) {
    const both = joined(draft, file, standard.wagons);
    if (!both) return say([words.adding.tooMany]);
    change(both);
    const [cards, wagons] = [both.cards.length - draft.cards.length, both.wagons.length - draft.wagons.length];
    say([words.adding.added(cards, wagons, file.cards.length - cards), ...notices]);
  }
  const upload = useUpload(readDraft, add);
  return (
    <div class={`shell-stack ${css.menu}`}>
      <Text label={words.packName} most={60} value={draft.name} onChange={(name) => change({ name }, "name")} />
      <ActionButton action={actions.weigh}>{words.weighPack}</ActionButton>
      <ActionButton action={actions.print}>{printIt}</ActionButton>
      <ActionButton action={actions.download}>{words.download}</ActionButton>
      <ActionButton action={actions.show}>{words.show}</ActionButton>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => explain(true)}>
        {words.vocabulary}
      </button>
      <UploadButton upload={upload} label={words.adding.button} />
      <p role="status" class="user-text">
        {!upload.failure && !upload.busy && said.join(" ")}
      </p>
      <UploadFailure upload={upload} />
      {isExplaining && (
        <Dialog title={words.vocabulary} onClose={() => explain(false)}>
          <Glossary />
        </Dialog>
      )}
    </div>
  );
}

/** What is done less often, and with the whole pack. */
export function PackMenu(props: Props) {
  const words = useEditorWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="menu" /> {words.menu}
      </button>
      {isOpen && (
        <Dialog title={words.menu} class="shell-narrow" onClose={() => setOpen(false)}>
          <Choices {...props} />
        </Dialog>
      )}
    </>
  );
}
