import type { Question, RuleQuestion } from "../../generated/huns";
import { questions } from "../../generated/words.json";

/** What a card's effect can ask for. Its word supplies the question's name and sentence. */
type EffectKind = "colour" | "table-die" | "seat" | "own-wagon";

export const isOfEffect = (name: Question["kind"]): name is keyof typeof questions => name in questions;

export function kindOf({ kind }: Question): RuleQuestion | EffectKind {
  return isOfEffect(kind) ? (questions[kind].kind as EffectKind) : kind;
}
