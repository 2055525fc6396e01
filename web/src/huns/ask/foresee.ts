import type { Colour, Gains, Preview } from "../../generated/huns";
import { objectOf, signed } from "../model";
import type { Wording } from "../wording";
import type { Asking } from "./asking";

/** How much a button can say. One that is not wide names the cards that act, and leaves out the cubes that they move. */
export type Width = "wide" | "narrow" | "terse";

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Where the cubes that an action brings could go. */
function room({ action, count, fits, fillable = [], barred }: Preview, wording: Wording, terse: boolean): string[] {
  const { words } = wording;
  if (fits === undefined || !count || action.startsWith("load")) return [];
  return [
    barred ? words.reasons.colour_barred(wording.card(barred)) : (terse ? words.fitsTersely : words.fits)(fits),
    fillable.length ? (terse ? words.fillableTersely : words.fillable(wording.cards(fillable))) : "",
  ];
}

function gains({ cubes, dispatches = [], points }: Gains, { words }: Wording): string {
  return [
    cubes ? `${signed(cubes).charAt(0)}${words.cubes(Math.abs(cubes))}` : "",
    ...dispatches.map((symbol) => words.leaves(words.symbols[symbol])),
    points ? `${points > 0 ? "+" : ""}${words.pts(points)}` : "",
  ]
    .filter(Boolean)
    .join(", ");
}

/** Says which wagon a plunder with this die can send; empty if none. */
export function sentWith(asking: Asking | null, die: Colour, { words }: Wording): string {
  const symbol = asking?.previews.find(({ action, sends }) => sends && objectOf(action) === die)?.sends;
  return symbol ? words.sends(words.symbols[symbol]) : "";
}

/** A preview in a few lines. It leaves out the mover's points, and what the button's own title says. */
export function foresee(preview: Preview, wording: Wording, rivalWith: Asking["rivalWith"], width: Width): string[] {
  const { words } = wording;
  const { action, face, changes = [], short = 0, surplus, fills, sets_off, rivals = [], last_round } = preview;
  const places = room(preview, wording, width === "terse");
  const sent = preview.dispatches ? undefined : preview.sends;
  const others = preview.dispatches?.slice(preview.completes ? 1 : 0) ?? [];
  const toSeat = (name: string, { cubes, ...rest }: Gains) => {
    const text = gains(width === "wide" ? { cubes, ...rest } : rest, wording);
    return text && words.labelled(name, text);
  };
  const isSurplusNews = !places.length && action !== "return" && (width === "wide" || !preview.cubes);
  return [
    face === undefined ? "" : wording.sum(face, changes, short),
    ...places,
    sent && width !== "terse" ? words.sends(words.symbols[sent]) : "",
    fills ? (action === `fill ${fills}` ? words.completes : words.fills(wording.cards(fills, rivalWith))) : "",
    sets_off ? words.setsOff(wording.cards(sets_off, rivalWith)) : "",
    sets_off && !/^(raid|use)/.test(action) ? toSeat(capital(words.you), { cubes: preview.cubes }) : "",
    surplus && isSurplusNews ? words.surplus(surplus) : "",
    // On a wagon's own button, "the sun wagon" would be taken for that one.
    ...(action.startsWith("load")
      ? others.map((symbol) => words.leavesNext(words.symbols[symbol]))
      : [capital(gains({ dispatches: others }, wording))]),
    ...rivals.map((rival) => toSeat(wording.player(rival.seat), rival)),
    last_round ? (last_round.certain ? words.makesLast : words.mayMakeLast) : "",
    preview.ends_game ? words.endsGame : "",
  ].filter(Boolean);
}
