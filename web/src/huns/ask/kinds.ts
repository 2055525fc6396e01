import type { Question, RuleQuestion } from "../../generated/huns";
import { questions } from "../../generated/words.json";
import type { Language } from "../../kit/i18n";

/** What a card's effect can ask for. Its word supplies the question's name and sentence. */
type EffectKind = "colour" | "table-die" | "seat" | "own-wagon" | "shown-wagon" | "card" | "face" | "zone";

export const isOfEffect = (name: Question["kind"]): name is keyof typeof questions => name in questions;

export function kindOf({ kind }: Question): RuleQuestion | EffectKind {
  return isOfEffect(kind) ? (questions[kind].kind as EffectKind) : kind;
}

/** What the question's effect would do to the wagon or the card that is chosen. */
export function deedOf({ kind }: Question, language: Language): string {
  return (isOfEffect(kind) && questions[kind].deed?.[language]) || "";
}
