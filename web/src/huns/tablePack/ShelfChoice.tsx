import { useRef } from "preact/hooks";
import type { Draft, PackView } from "../../generated/huns";
import { useLanguage } from "../../kit/i18n";
import { FormProblem } from "../../kit/Problem";
import { useSubmit } from "../../kit/submit";
import { can } from "../../link/way";
import { storeDraft } from "../editor/draftRequests";
import { drafts } from "../editor/drafts";
import css from "../packs/packs.module.css";

interface Props {
  label: string;
  onChoose(pack: PackView): unknown;
}

/** The packs on this device's shelf, if there are any. The one that is chosen is stored first. */
export function ShelfChoice({ label, onChoose }: Props) {
  const language = useLanguage();
  const chosen = useRef<Draft | undefined>(undefined);
  const { submit, busy, problem } = useSubmit(
    async () => chosen.current && onChoose(await storeDraft(chosen.current, language)),
  );
  if (drafts.value.length === 0 || can.sleep) return null; // a guest can store no pack on its host's device
  return (
    <details>
      <summary>{label}</summary>
      <div class={css.buttons}>
        {drafts.value.map(({ draft }, at) => (
          <button
            key={at}
            type="button"
            class="button user-text"
            aria-disabled={busy}
            onClick={(event) => {
              chosen.current = draft;
              submit(event);
            }}
          >
            {draft.name || at + 1}
          </button>
        ))}
      </div>
      <FormProblem problem={problem} />
    </details>
  );
}
