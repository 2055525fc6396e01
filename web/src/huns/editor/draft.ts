import { useRef } from "preact/hooks";
import type { PackView } from "../../generated/huns";
import type { Language } from "../../shell/i18n";
import { useSetting } from "../../shell/setting";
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

const isRows = (rows: unknown) =>
  Array.isArray(rows) && rows.every((row) => row && Object.values(row).every((cell) => typeof cell === "string"));

/** The pack that is being edited, which this device keeps. Until there is one, it is `first`. */
export function useDraft(first: Draft): Drafting {
  const [stored, store] = useSetting<Partial<Draft>>("huns.draft", {});
  const draft =
    typeof stored.name === "string" && isRows(stored.cards) && isRows(stored.wagons) ? (stored as Draft) : first;
  const steps = useRef({ back: [] as Draft[], forth: [] as Draft[], merge: undefined as string | undefined }).current;
  const move = (from: Draft[], to: Draft[]) => () => {
    steps.merge = undefined;
    to.push(draft);
    store(from.pop() ?? draft);
  };
  return {
    draft,
    change(changes, merge) {
      if (!merge || merge !== steps.merge) steps.back = [...steps.back, draft].slice(-STEPS_KEPT);
      steps.forth = [];
      steps.merge = merge;
      store({ ...draft, ...changes });
    },
    undo: steps.back.length > 0 ? move(steps.back, steps.forth) : undefined,
    redo: steps.forth.length > 0 ? move(steps.forth, steps.back) : undefined,
  };
}

const stored = new Map<string, PackView>();

/** Gives the draft to the server, for a table, a printer, a file or the lab. */
export async function storeDraft(draft: Draft, language: Language): Promise<PackView> {
  const text = JSON.stringify(draft);
  const pack = stored.get(text) ?? (await uploadPack(new File([text], "huns.json"), language));
  stored.set(text, pack);
  return pack;
}
