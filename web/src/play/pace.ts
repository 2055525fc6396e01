import type { GameOptions } from "./game";

/** Its players come and go, so being absent is no news. */
export const isSlow = (options: GameOptions) => options.pace === "slow";
