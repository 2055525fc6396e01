import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Colour, Preview, Question, Unavailable } from "../../generated/huns";
import { objectOf } from "../model";

/** A question that this device may answer now. */
export interface Asking {
  question: Question;
  previews: Preview[];
  unavailable: Unavailable[];
  /** The seat whose camp holds this card, unless it is the one that answers. */
  rivalWith(card: string): number | undefined;
  /** The die that is lifted, before the choice between draw and plunder. */
  die: Colour | undefined;
  pickDie(colour: Colour): void;
  play(action: string): void;
}

export const AskingContext = createContext<Asking | null>(null);

export const useAsking = () => useContext(AskingContext);

/** The actions with this verb: those that are legal, then those that come with a reason. */
export function offered({ previews, unavailable }: Asking, verb: string): string[] {
  return [...previews, ...unavailable].map(({ action }) => action).filter((action) => action.split(" ")[0] === verb);
}

/** The cards that would change what the lifted die brings. */
export function cardsOnDie({ previews, die }: Asking): string[] {
  return previews.flatMap(({ action, changes = [] }) =>
    objectOf(action) === die ? changes.map(({ card }) => card) : [],
  );
}

export function rivalWith(camps: { cards: { id: string }[] }[], seat: number, card: string): number | undefined {
  const holder = camps.findIndex(({ cards }) => cards.some(({ id }) => id === card));
  return holder < 0 || holder === seat ? undefined : holder;
}

/** What each button does. A wagon's loads all that fits, and comes before the one that loads a single cube. */
export function tapsOf(previews: Preview[]): Preview[] {
  return previews.flatMap((preview) => (preview.all ? [preview.all, preview] : preview));
}
