// The stacks being built on this device, so that a reload loses none. Only the latest round's are kept.
import { readSetting, writeSetting } from "../../shell/setting";
import { type Draft, EMPTY_DRAFT } from "../builder/draft";
import type { Props } from "./props";

const KEY = "topthat.drafts";

const roundOf = ({ table, view }: Props) => `${table.id} ${view.round}`;

function drafts(props: Props): Record<number, Draft> {
  const stored = readSetting(KEY, { round: "", drafts: {} });
  return stored.round === roundOf(props) ? stored.drafts : {};
}

export const keptDraft = (props: Props, seat: number) => drafts(props)[seat] ?? EMPTY_DRAFT;

export function keepDraft(props: Props, seat: number, draft: Draft): void {
  writeSetting(KEY, { round: roundOf(props), drafts: { ...drafts(props), [seat]: draft } });
}
