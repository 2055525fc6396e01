import { english } from "../../kit/i18n/grammar";

const { many } = english;

export const en = {
  decks: { blue: "equipment", red: "raid", green: "mercenary", black: "curse", yellow: "treasure" },
  slotColours: { blue: "blue", red: "red", green: "green", black: "black", yellow: "yellow" },
  states: {
    active: "Active",
    ready: "Ready",
    used: "Used",
    waiting: "Waiting",
    lifted: "Lifted",
    fled: "Fled",
    met: "Met",
    unmet: "Not met",
    discarded: "Discarded",
    off: "Switched off",
  },
  slots: (count: number, colour: string) => many(count, colour ? `${colour} slot` : "slot"),
  filled: (cubes: number, slots: string) => `${cubes} of ${slots} filled`,
  atLeast: (have: number, need: number) => `${have} of the ${need} needed`,
  ceiling: (have: number, limit: number) =>
    have > limit ? `${have - limit} too many` : have ? `only ${have}` : "none",
  atMost: (have: number, limit: number) => `${have}, for a limit of ${limit}`,
};
