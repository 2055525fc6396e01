import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./show.fr";

const { many } = english;

export const en = {
  unfinished: "Still building",
  mending: "Trying again",
  toCards: (target: number) => `First to ${many(target, "card")}`,
  toPoints: (target: number) => `Playing to ${many(target, "point")}`,
  beingChecked: "being checked",
  awaited: "not ready yet",
  someAnswers: (shown: number, count: number) => `${shown} of the ${count} right stacks`,
};

export const useShowWords = () => useWords({ en, fr });
