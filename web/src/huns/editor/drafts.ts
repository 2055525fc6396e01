// The shelf: the drafts that this device keeps, each with its Undo and Redo. The first is the one that is open.
import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Draft } from "../../generated/huns";
import { stored, union } from "../../kit/stored";
import { DraftShape } from "../packs/draftShape";
import { after, Step, stepBetween } from "./steps";

const STEPS_KEPT = 200;
const NAME_STEM = 54;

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

export function emptyDraft(name: string, wagons: Draft["wagons"]): Draft {
  return { name, own_columns: [], cards: [], wagons };
}

const stemOf = (name: string) => name.replace(/ \(\d+\)$/, "").slice(0, NAME_STEM);

/** Adds the draft under a name that no other has, and puts it first. */
export function shelve(draft: Draft): void {
  const taken = drafts.value.map((each) => each.draft.name);
  const stem = stemOf(draft.name);
  let { name } = draft;
  for (let number = 2; taken.includes(name); number++) name = `${stem} (${number})`.trim();
  drafts.set([{ ...untouched({ ...draft, name }), changedAt: Date.now() }, ...drafts.value]);
}

/** Puts the draft first, and adds it unless it is here already, perhaps with a number after its name. */
export function openDraft(draft: Draft): void {
  const unnumbered = (it: Draft) => contentOf({ ...it, name: stemOf(it.name) });
  const content = unnumbered(draft);
  const known = drafts.value.find((each) => unnumbered(each.draft) === content);
  if (known) bringForward(known);
  else shelve(draft);
}

export function rename(kept: Kept, name: string): void {
  bringForward(kept);
  drafting(kept.draft).change({ name });
}

/** By content, since any write, in any tab, has the whole shelf read anew. */
function allBut({ draft }: Kept): Kept[] {
  const at = drafts.value.findIndex((each) => contentOf(each.draft) === contentOf(draft));
  return drafts.value.filter((_, index) => index !== at);
}

export const bringForward = (kept: Kept) => drafts.set([kept, ...allBut(kept)]);

export const deleteDraft = (kept: Kept) => drafts.set(allBut(kept));

export interface Drafting {
  draft: Draft;
  /** Changes in a row with one `merge`, such as the letters of a name, are undone together. An own column stays. */
  change(changes: Partial<Draft>, merge?: string): void;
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
