// The stacks being built on this device, so that a reload loses none. Only the latest round's are kept.
import * as v from "valibot";
import { stored } from "../../kit/stored";
import { type Draft, EMPTY_DRAFT } from "../builder/draft";
import { PIECES } from "../pieces";
import type { Props } from "./props";

const Mouth = v.picklist(["up", "down"]);
const KeptDraft = v.object({
  stack: v.pipe(v.array(v.object({ piece: v.picklist(PIECES), mouth: v.nullable(Mouth) })), v.readonly()),
  mouths: v.object({ hat: Mouth, cup: Mouth }),
  opened: v.boolean(),
});
const kept = stored("topthat.drafts", v.object({ round: v.string(), drafts: v.record(v.string(), KeptDraft) }), {
  round: "",
  drafts: {},
});

const roundOf = ({ table, view }: Props) => `${table.id} ${view.round}`;

function drafts(props: Props): Record<number, Draft> {
  return kept.value.round === roundOf(props) ? kept.value.drafts : {};
}

export const keptDraft = (props: Props, seat: number) => drafts(props)[seat] ?? EMPTY_DRAFT;

export function keepDraft(props: Props, seat: number, draft: Draft): void {
  kept.set({ round: roundOf(props), drafts: { ...drafts(props), [seat]: draft } });
}
