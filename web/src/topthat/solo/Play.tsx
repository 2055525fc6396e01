import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { StackPicture } from "../art/StackPicture";
import stackCss from "../art/stack.module.css";
import { Builder } from "../builder/Builder";
import builderCss from "../builder/builder.module.css";
import { SOLO_KEYS } from "../builder/keys";
import { Card } from "../Card";
import { Faults } from "../Faults";
import { useSoloWords } from "../i18n/solo";
import { useTopThatWords } from "../i18n/table";
import { Mute } from "../Mute";
import { readStack } from "../pieces";
import { Advice, inputFor } from "./Advice";
import { type AttemptOptions, type Solution, useAttempt } from "./attempt";
import { useFirstFocus } from "./focus";
import css from "./play.module.css";

/** More at once would not fit a phone, and would discourage a child. */
const FAULTS_SHOWN = 2;

interface Props extends AttemptOptions {
  title: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  /** Under the card, while there is no hint or fault to show. */
  note?: ComponentChildren;
  /** The way on, from the solved puzzle. */
  next?: Onward;
  /** Hears each change to a stack that has a piece. */
  onBegin?(): void;
}

interface Onward {
  label: string;
  go(): void;
}

function Solved({ stack, next }: { stack: string; next: Onward }) {
  const words = useSoloWords();
  return (
    <div class={css.solved}>
      <div class={stackCss.scene} data-part="scene">
        <StackPicture stack={readStack(stack)} opened motion="replay" />
        <p class={css.cheer} role="alert">
          <Glyph name="tick" />
          {words.solved}
        </p>
      </div>
      <button ref={useFirstFocus<HTMLButtonElement>()} type="button" class="button primary big" onClick={next.go}>
        {next.label}
        <Glyph name="next" />
      </button>
    </div>
  );
}

function HintButton({ onAsk }: { onAsk(): void }) {
  const words = useSoloWords();
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.code === "KeyH" && !(event.repeat || event.ctrlKey || event.metaKey || event.altKey)) onAsk();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
  return (
    <button type="button" class={`button ${css.hint}`} aria-keyshortcuts="H" onClick={onAsk}>
      <Glyph name="bulb" />
      {words.hint}
      <span class={builderCss.key} aria-hidden="true" data-key="H" />
    </button>
  );
}

/** One card to solve, with as many tries as it takes. A new `key` starts another. */
export function Play({ title, tools, note, next, onBegin, ...options }: Props) {
  const game = useTopThatWords();
  const words = useSoloWords();
  const [solution, setSolution] = useState<Solution>();
  const { draft, setDraft, reply, askHint, call } = useAttempt({
    ...options,
    onSolved(found) {
      setSolution(found);
      options.onSolved(found);
    },
  });
  useLayoutEffect(() => {
    if (draft.stack.length > 0) onBegin?.();
  }, [draft]);
  const { hint, faults, unreachable } = (!solution && reply) || {};
  const input = hint && inputFor(hint, draft);
  // A guide's arrow says it all, which leaves the room to the lesson.
  const says = faults || unreachable ? "trouble" : hint && !options.guided ? "hint" : "note";
  return (
    <div class={css.play} data-point={input}>
      <div class={css.brief}>
        <div class={css.head}>
          <h1 ref={useFirstFocus<HTMLHeadingElement>()} tabIndex={-1} aria-describedby="solo-card">
            {title}
          </h1>
          {next && <Mute />}
          {tools}
          {!solution && !options.guided && <HintButton onAsk={askHint} />}
        </div>
        <div id="solo-card">
          <Card card={options.card} />
        </div>
        <div class={css.coach} role="status" data-says={says}>
          {says === "note" && note}
          {faults && <Faults faults={faults.slice(0, FAULTS_SHOWN)} />}
          {unreachable && words.unreachable}
          {hint && input && (
            <div class={says === "hint" ? undefined : "visually-hidden"}>
              <Advice hint={hint} input={input} />
            </div>
          )}
        </div>
      </div>
      <div class={css.draft}>
        {solution && next ? (
          <Solved stack={solution.stack} next={next} />
        ) : (
          <Builder
            label={game.yourPieces}
            keys={SOLO_KEYS}
            begun={options.begun}
            faults={faults}
            onChange={setDraft}
            onCall={call}
          />
        )}
      </div>
    </div>
  );
}
