import { useWords } from "../../kit/i18n";
import { fr } from "./seats.fr";

/** For one person on two devices. */
export const en = {
  linkHint:
    "Open this on your other device. You can then play on either. It works once, and whoever opens it plays as you: keep it private.",
  claimHint: (name: string) => `This link lets ${name} play on this device too. The other one keeps the seat.`,
  claim: "Play here too",
};

export const useSeatWords = () => useWords({ en, fr });
