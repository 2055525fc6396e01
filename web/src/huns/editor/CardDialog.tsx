import type { ComponentChildren } from "preact";
import { Dialog } from "../../kit/Dialog";
import { useLanguage } from "../../kit/i18n";
import { FormProblem } from "../../kit/Problem";
import { Card } from "../card/Card";
import { useEditorWords } from "../i18n/editor";
import packsCss from "../packs/packs.module.css";
import { CardForm } from "./CardForm";
import css from "./editor.module.css";
import { OwnFields } from "./OwnFields";
import { hasRules, isBlank, type Row, without } from "./rows";
import { useSketches } from "./sketches";

interface Props {
  row: Row;
  /** `merge` names the column that is being typed in, so that its letters can be undone together. */
  onChange(row: Row, merge?: string): void;
  onClose(): void;
  /** The designer's own, which no game reads. */
  ownColumns?: string[];
  /** Its name is ready to be typed. */
  isNew?: boolean;
  /** Buttons beside the preview, which stay in sight. */
  children?: ComponentChildren;
  /** Buttons after the form. */
  after?: ComponentChildren;
}

/** Edits one card's row, and draws the card as it changes. */
export function CardDialog({ row, onChange, onClose, ownColumns = [], isNew, children, after }: Props) {
  const words = useEditorWords();
  const language = useLanguage();
  // A card whose text is still to be typed is drawn all the same, and is no mistake yet.
  const isSilent = !hasRules(row) && !row.text_en && !row.text_fr;
  const played = without(isSilent ? { ...row, [`text_${language}`]: "…" } : row, ownColumns);
  const [sketchOf, problem] = useSketches([played]);
  const sketch = isBlank(row) ? undefined : sketchOf(played);
  return (
    <Dialog title={words.card} class={`${css.editor} ${css.cardEditor}`} onClose={onClose}>
      <div class={css.cardPreview}>
        <div>{sketch?.face ? <Card face={sketch.face} size="full" /> : <span class={css.undrawn} />}</div>
        <div role="status">
          <p>{hasRules(row) && sketch?.mistakes.length === 0 && sketch.face?.text[language]}</p>
          {isSilent && sketch && <p>{words.noText}</p>}
          <FormProblem problem={problem} />
          {[...(sketch?.mistakes ?? []), ...(sketch?.notices ?? [])].map((each) => (
            <p key={each} class="shell-problem user-text">
              {each}
            </p>
          ))}
        </div>
        <div class={packsCss.buttons}>{children}</div>
      </div>
      <div class="shell-stack">
        <CardForm {...{ row, isNew, onChange }} face={sketch?.face} />
        <OwnFields row={row} columns={ownColumns} onChange={onChange} />
        {after && <div class={`${packsCss.buttons} ${css.deskButtons}`}>{after}</div>}
      </div>
    </Dialog>
  );
}
