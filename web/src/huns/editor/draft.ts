import { useRef } from "preact/hooks";
import * as v from "valibot";
import type { PackView } from "../../generated/huns";
import type { Language } from "../../shell/i18n";
import { stored } from "../../shell/stored";
import { uploadPack } from "../packs/pack";
import type { Row } from "./rows";

export interface Draft {
  name: string;
  cards: Row[];
  wagons: Row[];
}

export interface Drafting {
  draft: Draft;
  /** Changes in a row with one `merge`, such as the letters of a name, are undone together. */
  change(changes: Partial<Draft>, merge?: string): void;
  undo?: () => void;
  redo?: () => void;
}

const STEPS_KEPT = 200;

const Rows = v.array(v.record(v.string(), v.string()));
const kept = stored("huns.draft", v.nullable(v.object({ name: v.string(), cards: Rows, wagons: Rows })), null);

/** The pack that is being edited, which this device keeps. Until there is one, it is `first`. */
export function useDraft(first: Draft): Drafting {
  const draft = kept.value ?? first;
  const steps = useRef({ back: [] as Draft[], forth: [] as Draft[], merge: undefined as string | undefined }).current;
  const move = (from: Draft[], to: Draft[]) => () => {
    steps.merge = undefined;
    to.push(draft);
    kept.set(from.pop() ?? draft);
  };
  return {
    draft,
    change(changes, merge) {
      if (!merge || merge !== steps.merge) steps.back = [...steps.back, draft].slice(-STEPS_KEPT);
      steps.forth = [];
      steps.merge = merge;
      kept.set({ ...draft, ...changes });
    },
    undo: steps.back.length > 0 ? move(steps.back, steps.forth) : undefined,
    redo: steps.forth.length > 0 ? move(steps.forth, steps.back) : undefined,
  };
}

const uploaded = new Map<string, PackView>();

/** Gives the draft to the server, for a table, a printer, a file or the lab. */
export async function storeDraft(draft: Draft, language: Language): Promise<PackView> {
  const text = JSON.stringify(draft);
  const pack = uploaded.get(text) ?? (await uploadPack(new File([text], "huns.json"), language));
  uploaded.set(text, pack);
  return pack;
}
