import type { Scene } from "../../generated/huns";
import { useWords } from "../../kit/i18n";
import { fr } from "./tutorial.fr";

/** A lesson that takes a die has two sentences: before the die is tapped, and after. `*` marks what to stress. */
type Lessons = Record<NonNullable<Scene["lesson"]>, [string] | [string, string]>;

export const en = {
  title: "Learn Huns",
  welcome: "Lead a clan across the steppe: plunder cubes, fill wagons and play cards. The highest score wins.",
  rival: "Bleda",
  promise: "This guided game against Bleda takes about five minutes. Follow the arrow.",
  start: "Start",
  resume: "Carry on",
  restart: "Start again",
  back: "One step back",
  progress: (step: number, steps: number) => `Step ${step} of ${steps}`,
  notNow: "A real game allows that. Here, follow the arrow.",
  lessons: {
    plunder: [
      "Each turn, take one die. Its colour says what you get, its pips how many. *Tap the yellow 3.*",
      "A die draws cards or plunders cubes. Your first wagon needs yellow cubes: *tap Plunder.*",
    ],
    loaded: ["The cubes went into your wagon’s yellow slots. Two green ones would fill it. *End your turn.*"],
    equipment: [
      "Bleda took the red die. The green 1 is a cube short, so find help: *tap the blue 2.*",
      "Each colour has a deck. Blue is equipment, which helps you all game. *Tap Draw.*",
    ],
    keep: ["A 2 shows two cards, and you play one. *Take the Sickle.*"],
    equipped: ["The Sickle joins your camp, where a tap shows any card. *End your turn.*"],
    flee: ["Bleda curses you! Accept, and suffer until you fill its slots; or flee, and lose 2 points. *Flee.*"],
    bonus: ["One die is left. *Tap the green 1.*", "With the Sickle, this 1 brings two cubes. *Tap Plunder.*"],
    load: ["Both wagons take green, so you may share the cubes. *Put just 1 on the bow.*"],
    dispatch: ["A tap on a wagon loads all that fits, and a full one is dispatched. *Tap the bow wagon.*"],
    wagon: ["Dispatched! It scores 2 points, and 1 for its symbol. *Take a new wagon: the bow.*"],
    round: ["Its cubes are now in your stash. No dice are left, so a new round follows. *End your turn.*"],
    mercenary: ["Green cards are mercenaries. *Tap the green 1.*", "With a 1, you play the top card. *Tap Draw.*"],
    unpaid: ["Until his slots are filled, the Smith does nothing and costs 1 point. *End your turn.*"],
    pay: [
      "Cubes of any colour pay a mercenary. *Tap the yellow 3.*",
      "The Sickle makes it four: enough for the Smith. *Tap Plunder.*",
    ],
    fill: ["Cubes go on wagons or on one card, never both. *Put them on the Smith.*"],
    paid: ["Paid, the Smith scores 1 point and brings a cube whenever you draw. *End your turn.*"],
    treasure: ["Yellow cards are treasures. *Tap the yellow 1.*", "A treasure is a goal, worth 2 points. *Tap Draw.*"],
    goal: [
      "The Smith loaded a cube. The Golden cup wants 5 yellow in your stash by the end; you have 3. *End your turn.*",
    ],
    raid: ["Red cards are raids. *Tap the red 1.*", "A raid scores 1 point and works once. *Tap Draw.*"],
    activate: ["Use a raid now or on a later turn. This one fills your wagon: *activate the Mint.*"],
    symbols: ["Two bows dispatched! Symbols earn a bonus: collect all alike or all different. *Take a third bow.*"],
    met: ["With 7 yellow cubes in your stash, the Golden cup is met. *End your turn.*"],
    curse: ["Black cards are curses. Time for revenge: *tap the black 1.*", "A curse goes to an opponent. *Tap Draw.*"],
    ending: [
      "Bleda accepts the last curse. When a deck or a colour of cubes runs out, that round is the last. *End your turn.*",
    ],
  } as Lessons,
  scoring:
    "Each wagon or treasure scores as many points as there are players, and each curse fled costs as many. The bonus counts matching symbols or different ones, whichever is more. In a real game, Undo takes a move back until it reveals something.",
  play: "Play against a bot",
};

export const useTutorialWords = () => useWords({ en, fr });
