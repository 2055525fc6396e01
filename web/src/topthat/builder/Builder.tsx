import { useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { FaultInfo } from "../../generated/topthat";
import { playSound } from "../../kit/sound";
import { stored } from "../../kit/stored";
import { Glyph } from "../art/Glyph";
import { PieceIcon } from "../art/PieceArt";
import { StackPicture } from "../art/StackPicture";
import stackCss from "../art/stack.module.css";
import { describeStack } from "../describe";
import { settle } from "../geometry";
import { useTopThatWords } from "../i18n/table";
import { useToyWords } from "../i18n/toys";
import { type Drop, dropOf, stackNotation } from "../pieces";
import css from "./builder.module.css";
import { Control } from "./Control";
import { afterInput, type Draft, EMPTY_DRAFT, type Input, isPlaced, without } from "./draft";
import { useGrab } from "./grab";
import { type Keys, useKeys } from "./keys";
import { noiseOf } from "./noise";
import { isOver } from "./press";
import { Tray } from "./Tray";

const cutAway = stored("topthat.cutAway", v.boolean(), true);

interface Props {
  label: string;
  /** Without them, it takes only pointers and its focused buttons. */
  keys?: Keys;
  locked?: boolean;
  /** What it holds at first. */
  begun?: Draft;
  /** What the judge said of the stack as it stands. */
  faults?: readonly FaultInfo[];
  onChange?(draft: Draft): void;
  /** Gets the stack's notation, never empty. */
  onCall(stack: string): void;
}

/**
 * One player's stage and pieces. It knows no card, clock or network, and a new `key` empties it.
 * It fills its parent, which should be a CSS size container.
 */
export function Builder({ label, keys, locked = false, begun = EMPTY_DRAFT, faults, onChange, onCall }: Props) {
  const words = useTopThatWords();
  const { tookOff } = useToyWords();
  const { value: startsOpened, set: setStartsOpened } = cutAway;
  const [draft, setDraft] = useState({ ...begun, opened: startsOpened });
  // Inputs build on each other at once, whether or not the last one has been drawn.
  const latest = useRef(draft);
  const [taken, setTaken] = useState<Drop[]>([]);
  const stage = useRef<HTMLDivElement>(null);

  function onInput(input: Input) {
    if (locked) return;
    if (input !== "call") {
      const before = latest.current;
      latest.current = afterInput(before, input);
      const noise = noiseOf(before, latest.current);
      if (noise) playSound(noise);
      setDraft(latest.current);
      setTaken(before.stack.filter(({ piece }) => !isPlaced(latest.current, piece)));
      onChange?.(latest.current);
      if (input === "cutAway") setStartsOpened(latest.current.opened);
    } else if (latest.current.stack.length > 0) {
      onCall(stackNotation(latest.current.stack));
    }
  }
  // A focused button would keep the call's key for itself.
  const takeFocus = () => stage.current?.focus({ preventScroll: true });
  useKeys(keys, (input) => {
    takeFocus();
    onInput(input);
  });

  const grab = useGrab((piece) => isPlaced(latest.current, piece) && onInput(piece));
  const carried = locked ? undefined : grab.carried;
  const { stack } = carried ? without(draft, carried.piece) : draft;
  const marked = (!carried && faults) || [];
  const news = taken.map((drop) => tookOff(words.drop(drop)));

  const shared = { keys, locked, onInput };
  const isEmpty = draft.stack.length === 0;
  return (
    <section
      onPointerDown={(event) => event.pointerType === "mouse" && takeFocus()}
      class={css.builder}
      data-repeats
      aria-label={label}
      data-locked={locked}
      data-stack={stackNotation(draft.stack)}
    >
      <div class={stackCss.scene} data-part="scene" ref={stage} tabIndex={-1} {...grab.handlers}>
        <StackPicture stack={stack} opened={draft.opened || marked.length > 0} motion="live" faults={marked} />
        {isEmpty && !locked && (
          <p class={css.caption} data-part="caption">
            <Glyph name="hand" />
            {words.hint}
          </p>
        )}
        {settle(stack).fallen.length > 0 && marked.length === 0 && (
          <p class={css.caption} data-part="caption">
            {words.toppled}
          </p>
        )}
      </div>
      {carried && (
        <span class={css.carried} data-part="carried" style={{ left: `${carried.x}px`, top: `${carried.y}px` }}>
          <PieceIcon {...dropOf(carried.piece, draft.mouths)} />
        </span>
      )}
      <div class={css.tools}>
        <Control {...shared} class="button icon" input="cutAway" label={words.cutAway} pressed={draft.opened}>
          <Glyph name="cutAway" />
        </Control>
        {(["clear", "takeBack"] as const).map((input) => (
          <Control key={input} {...shared} class="button icon" input={input} label={words[input]} idle={isEmpty}>
            <Glyph name={input} />
          </Control>
        ))}
      </div>
      <Tray {...shared} draft={draft} isOverStage={(event) => isOver(event, stage.current)} />
      <Control {...shared} class={`button primary big ${css.call}`} input="call" label={words.call} idle={isEmpty}>
        <Glyph name="tick" />
        {words.call}
      </Control>
      <p class="visually-hidden" aria-live="polite">
        {isEmpty && news.length === 0 ? "" : [...news, describeStack(draft.stack, words)].join(" ")}
      </p>
    </section>
  );
}
