/** Pictures in words, for screen readers. */

import type { Stars } from "../generated/topthat";
import { isInside, settle } from "./geometry";
import type { Words } from "./i18n/table";
import { type Drop, readCard } from "./pieces";

export function describeCard(card: string, stars: Stars, words: Words): string {
  return words.card(
    readCard(card)
      .map((demand) => words.demand(demand, stars))
      .join(", "),
  );
}

export function describeStack(stack: readonly Drop[], words: Words): string {
  if (stack.length === 0) return words.emptyStack;
  const { standing, fallen } = settle(stack);
  const nesting = standing.flatMap((inner) =>
    standing.filter((outer) => isInside(inner, outer)).map((outer) => words.inside(inner.piece, outer.piece)),
  );
  return [words.stack(stack.map(words.drop).join("; ")), ...(fallen.length > 0 ? [words.toppled] : nesting)].join(" ");
}
