// The drafts that this device keeps, each with its Undo and Redo. The first is the one that is open.
import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Draft } from "../../generated/huns";
import { stored, union } from "../../kit/stored";
import { DraftShape } from "../packs/draftShape";
import { after, Step, stepBetween } from "./steps";

const STEPS_KEPT = 200;

const Steps = v.fallback(v.array(Step), []);
const Kept = v.object({
  draft: DraftShape,
  back: Steps,
  forth: Steps,
  changedAt: v.fallback(v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(8e15))), undefined),
});
export type Kept = v.InferOutput<typeof Kept>;

const untouched = (draft: Draft): Kept => ({ draft, back: [], forth: [] });

/** Two drafts with the same cells are one. Any others both stay, even if one was made from the other. */
function contentOf({ name, own_columns, cards, wagons }: Draft): string {
  return JSON.stringify([name, own_columns, [...cards, ...wagons].map((row) => Object.entries(row).sort())]);
}

export const drafts = stored("huns.draft", v.array(Kept), [], {
  merge: (ours, theirs) => union(ours, theirs, ({ draft }) => contentOf(draft)),
  earlier: [
    v.pipe(
      DraftShape,
      v.transform((draft) => [untouched(draft)]),
    ),
  ],
});

/** Adds the draft, unless it is here already, and puts it first. True if that has set another aside. */
export function openDraft(draft: Draft): boolean {
  const [content, before] = [contentOf(draft), drafts.value[0]];
  const known = drafts.value.find((each) => contentOf(each.draft) === content);
  bringForward(known ?? { ...untouched(draft), changedAt: Date.now() });
  return before !== undefined && before !== known;
}

export const bringForward = (kept: Kept) => drafts.set([kept, ...drafts.value.filter((each) => each !== kept)]);

export const deleteDraft = (kept: Kept) => drafts.set(drafts.value.filter((each) => each !== kept));

export interface Drafting {
  draft: Draft;
  /** Changes in a row with one `merge`, such as the letters of a name, are undone together. */
  change(changes: Partial<Omit<Draft, "own_columns">>, merge?: string): void;
  undo?: () => void;
  redo?: () => void;
}

/** The last change's `merge`, and the draft that it left. */
const typing = signal<{ merge?: string; content?: string }>({});

/** The open draft. Until the device has one, it is `first`. */
export function drafting(first: Draft): Drafting {
  const { draft, back, forth } = drafts.value[0] ?? untouched(first);
  const [lastBack, lastForth] = [back.at(-1), forth.at(-1)];

  function keep(kept: Kept, merge?: string) {
    typing.value = { merge, content: contentOf(kept.draft) };
    drafts.set([{ ...kept, changedAt: Date.now() }, ...drafts.value.slice(1)]);
  }
  function take(step: Step): [Draft, Step] {
    const reached = after(draft, step);
    return [reached, stepBetween(reached, draft)];
  }

  return {
    draft,
    change(changes, merge) {
      const changed = { ...draft, ...changes };
      const goesOn = lastBack && merge && merge === typing.value.merge && typing.value.content === contentOf(draft);
      const steps = goesOn
        ? [...back.slice(0, -1), stepBetween(changed, after(draft, lastBack))]
        : [...back, stepBetween(changed, draft)];
      keep({ draft: changed, back: steps.slice(-STEPS_KEPT), forth: [] }, merge);
    },
    undo:
      lastBack &&
      (() => {
        const [reached, again] = take(lastBack);
        keep({ draft: reached, back: back.slice(0, -1), forth: [...forth, again] });
      }),
    redo:
      lastForth &&
      (() => {
        const [reached, again] = take(lastForth);
        keep({ draft: reached, back: [...back, again], forth: forth.slice(0, -1) });
      }),
  };
}
