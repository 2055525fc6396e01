import type { Colour, Deed, Fact, Question } from "../../generated/huns";
import { isOfEffect } from "../ask/kinds";
import type { en, Named } from "../i18n/coach";
import { useCoachWords } from "../i18n/coach";
import type { WagonSymbol } from "../model";
import { useWording, type Wording } from "../wording";

function named(fact: Omit<Fact, "kind">, wording: Wording): Named {
  const { count = 0, amount = 0, nth = 0, colour = "blue", card, seat, symbol } = fact;
  return {
    count,
    amount,
    nth,
    colour,
    cubes: wording.words.cubes(count),
    card: wording.card(card),
    text: card ? wording.face(card).text[wording.language] : "",
    player: seat === undefined ? "" : wording.player(seat),
    symbol: symbol ? wording.words.symbols[symbol] : "",
    slots: "",
  };
}

/** Puts the coach's moves and facts into the reader's words. */
export function usePhrases() {
  const wording = useWording();
  const words = useCoachWords();
  const facts = (list: Fact[]) => list.map((fact) => words.facts[fact.kind](named(fact, wording))).join(" ");
  return {
    facts,
    reasons: (merits: Fact[]) => facts(merits) || words.noFact,
    deed({ action, wagon, nth, says }: Deed, question: Question): string {
      const [first, what = "", , plundered] = action.split(" ");
      const verb = (action === "wagon pile" ? "pile" : first) as keyof typeof en.deeds;
      const subject = {
        colour: ["draw", "plunder", "colour"].includes(verb) ? (what as Colour) : undefined,
        card: ["keep", "fill", "raid", "use", "card"].includes(verb) ? what : undefined,
        seat: ["curse", "seat"].includes(verb) ? Number(what) : undefined,
        symbol: verb === "zone" ? (what as WagonSymbol) : wagon?.symbol,
        count: Number(what),
        nth,
      };
      const slots = wagon?.slots ?? {};
      const deed =
        says?.[wording.language] ?? words.deeds[verb]({ ...named(subject, wording), slots: wording.counts(slots) });
      if (plundered) return words.instead(deed, plundered as Colour);
      return isOfEffect(question.kind) ? `${deed} (${wording.card(question.card)})` : deed;
    },
  };
}
