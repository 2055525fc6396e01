import type { Colour, Deed, Fact } from "../../generated/huns";
import type { en, Named } from "../i18n/coach.en";
import { objectOf } from "../model";
import { type Telling, useTelling } from "../telling";
import { useCoachWords } from "./words";

function named(fact: Omit<Fact, "kind">, telling: Telling): Named {
  const { count = 0, colour = "blue", card, seat, symbol } = fact;
  return {
    count,
    colour,
    cubes: telling.words.cubes(count),
    card: telling.card(card),
    text: card ? telling.face(card).text[telling.language] : "",
    player: seat === undefined ? "" : telling.player(seat),
    symbol: symbol ? telling.words.symbols[symbol] : "",
    slots: "",
  };
}

/** Puts the coach's moves and facts into the reader's words. */
export function usePhrases() {
  const telling = useTelling();
  const words = useCoachWords();
  const facts = (list: Fact[]) => list.map((fact) => words.facts[fact.kind](named(fact, telling))).join(" ");
  return {
    facts,
    reasons: (merits: Fact[]) => facts(merits) || words.noFact,
    /** Wagons may share a symbol, so one that could be taken for `other` is named with its slots. */
    deed({ action, wagon }: Deed, other: Deed): string {
      const verb = (action === "wagon pile" ? "pile" : action.split(" ")[0]) as keyof typeof en.deeds;
      const what = objectOf(action);
      const subject = {
        colour: ["draw", "plunder", "colour"].includes(verb) ? (what as Colour) : undefined,
        card: ["keep", "fill", "raid"].includes(verb) ? what : undefined,
        seat: ["curse", "seat"].includes(verb) ? Number(what) : undefined,
        symbol: wagon?.symbol,
      };
      const slots = wagon && (verb === "wagon" || wagon.symbol === other.wagon?.symbol) ? wagon.slots : {};
      return words.deeds[verb]({ ...named(subject, telling), slots: telling.counts(slots) });
    },
  };
}
