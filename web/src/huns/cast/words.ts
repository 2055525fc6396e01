import { useWords } from "../../kit/i18n";
import { fr } from "./words.fr";

/** `wins` and `loses` are what the rival says on winning and on losing. `answer` is how to play against them. */
export const en = {
  glutton: {
    title: "the Glutton",
    habit: "Goes for the highest die, whatever its colour.",
    answer: "Take the low dice that fit your wagons exactly.",
    greets: "Is that big die for me? How kind.",
    wins: "Delicious. Is there any more?",
    loses: "My eyes were bigger than my wagons.",
  },
  racer: {
    title: "the Swift",
    habit: "Plunders cubes and races her wagons out.",
    answer: "She leaves the cards to you, so draw early.",
    greets: "Cards? No time. Try to keep up!",
    wins: "You are still here? I am home already.",
    loses: "Overtaken! I never even saw your dust.",
  },
  hoarder: {
    title: "the Hoarder",
    habit: "Draws treasures whenever she can.",
    answer: "Take the high yellow dice, and send wagons while she digs.",
    greets: "If it shines, it is mine.",
    wins: "Mine, mine, and that one is mine too.",
    loses: "Keep your victory. It does not even sparkle.",
  },
  tinker: {
    title: "the Tinker",
    habit: "Collects equipment, which pays off late.",
    answer: "Empty a reserve to end the game before his tools pay.",
    greets: "One moment. I have just the tool for you.",
    wins: "Exactly as in my drawings.",
    loses: "Odd. I have a screw left over.",
  },
  recruiter: {
    title: "the Captain",
    habit: "Hires mercenaries, and spends his cubes on them.",
    answer: "Take the colours that they wait for: each unpaid one costs him a point.",
    greets: "I never ride alone. Fall in!",
    wins: "Well fought, all of you. Double rations!",
    loses: "A fine campaign. Are you looking for work?",
  },
  raider: {
    title: "the Raider",
    habit: "Seizes raids, and saves them for the right moment.",
    answer: "Each raid is a point, so take the red die before she does.",
    greets: "Nice camp. Does anyone guard it?",
    wins: "In at dusk, gone by dawn.",
    loses: "You bite harder than you look.",
  },
  hexer: {
    title: "the Hexer",
    habit: "Draws curses, and they are all for you.",
    answer: "Take the black die first, or lift her curses with spare cubes.",
    greets: "Come closer. I have a little gift for you.",
    wins: "Such bad luck you had. How strange.",
    loses: "Curses! And I mean that.",
  },
  spoiler: {
    title: "the Shadow",
    habit: "Takes the die that you need most.",
    answer: "Keep wagons that need different colours, so that two dice suit you.",
    greets: "I know which die you want.",
    wins: "Were you looking for this?",
    loses: "I did not see you coming. The steppe is yours.",
  },
};

export const useCastWords = () => useWords({ en, fr });
