import { useWords } from "../../kit/i18n";

const en = {
  takeOff: (drop: string) => `Take off the ${drop}`,
  tookOff: (drop: string) => `Took off the ${drop}.`,
  lesson: "One too many? Pull it off the stack, or take it back.",
};

const fr: typeof en = {
  takeOff: (drop) => `Retirer ${drop}`,
  tookOff: (drop) => `Vous retirez ${drop}.`,
  lesson: "Un de trop ? Tirez-le hors de la pile, ou reprenez-le.",
};

export const useToyWords = () => useWords({ en, fr });
