/** A deck of one's own. It is kept on the device, unless a link brought it: then it lives in the address. */

import type { Stars } from "../../generated/topthat";
import { navigate, useParameter } from "../../shell/router";
import { useSetting } from "../../shell/setting";
import { DECK_SIZE, isCard } from "../pieces";
import { useStars } from "../stars";

export function deckAddress(page: "deck" | "print", cards: string[], stars: Stars): string {
  return `topthat/${page}?cards=${cards.join(",").replaceAll(" ", "-")}&stars=${stars}`;
}

export function useOwnDeck() {
  const stars = useStars();
  const linked = useParameter("cards");
  const [kept, keep] = useSetting<unknown[]>("topthat.deck", []);
  const given = linked?.replaceAll("-", " ").split(",").filter(Boolean) ?? kept;
  const cards = [...new Set(given.filter(isCard))].slice(0, DECK_SIZE);
  const isLinked = linked !== null;
  return {
    cards,
    isLinked,
    unread: given.length - cards.length,
    adopt() {
      keep([...new Set([...kept, ...cards])].slice(0, DECK_SIZE));
      navigate(`topthat/deck?stars=${stars}`);
    },
    change: (changed: string[]) =>
      isLinked ? navigate(deckAddress("deck", changed, stars), { replace: true }) : keep(changed),
  };
}
