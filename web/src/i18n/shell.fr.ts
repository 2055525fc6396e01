import type { en } from "./shell.en";

export const fr: typeof en = { close: "Fermer", ruling: "Notre arbitrage" };
