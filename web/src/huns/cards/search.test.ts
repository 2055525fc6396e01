import { expect, test } from "vitest";
import { matches } from "./search";

const CARDS = {
  torche: "Quand vous pillez avec le dé rouge ou noir, prenez 1 richesse de plus.",
  blizzard: "Vous devez prendre l’un des plus petits dés de la table.",
  percepteur: "Après qu’un adversaire a expédié un chariot, gagnez 12 richesses jaunes.",
  saphir: "Rapporte des PV si votre butin compte le plus de richesses bleues.",
  rançon: "Remplissez un de vos fléaux, désactivé ou non, si vous n’avez jamais fui.",
  torch: "When you plunder with the red die, take 1 more cube.",
  helmet: "Scores if you have the most filled mercenaries and have never fled.",
  tax: "After an opponent dispatches a wagon, steal a colour that you preferred.",
};

test.each([
  ["pillage", "torche"],
  ["piller", "torche"],
  ["adversaires", "percepteur"],
  ["points", "saphir helmet"],
  ["bleus", "saphir"],
  ["chariots", "percepteur"],
  ["expédition", "percepteur"],
  ["dé", "torche blizzard torch"],
  ["DE", "torche blizzard torch"],
  ["dés rouges", "torche"],
  ["le plus de bleu", "saphir"],
  ["remplir fleau", "rançon"],
  ["fuite", "rançon"],
  ["ranc", "rançon"],
  ["qu'un", "percepteur"],
  ["1", "torche torch"],
  ["plundering", "torch"],
  ["red dice", "torch"],
  ["red", "torch"],
  ["opponents wagons", "tax"],
  ["mercenary", "helmet"],
  ["flee", "helmet"],
  ["theft color", "tax"],
  [" ", Object.keys(CARDS).join(" ")],
])("“%s” finds %s", (query, names) => {
  const found = Object.entries(CARDS).filter((card) => matches(query, ...card));
  expect(found.map(([name]) => name).join(" ")).toBe(names);
});
