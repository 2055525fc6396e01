import type { Question } from "../../generated/huns";
import { questions } from "../../generated/words.json";
import type { Wording } from "../wording";
import type { Asking } from "./asking";
import { isOfEffect } from "./kinds";

/** Whose decision it is, and what it is. `asking` is null if it is not this device's. */
export function questionSentence(question: Question, asking: Asking | null, wording: Wording): string {
  const { words } = wording;
  const { kind, count, colour, seat } = question;
  const name = wording.player(seat);
  const cubes = words.cubes(count, colour);
  const task = isOfEffect(kind)
    ? questions[kind].task[wording.language].replace("{cubes}", cubes)
    : words.tasks[kind]({ card: wording.card(question.card), cubes });
  if (!asking) return words.waitFor(name, task);
  if (asking.die) return words.ask(name, words.useDie);
  const can = (verb: string) => asking.previews.some(({ action }) => action.startsWith(verb));
  const card = can("use") ? words.useCard : can("raid") ? words.useRaid : "";
  return words.ask(name, card ? (kind === "die" ? words.dieOr : words.endOr)(card) : task);
}
