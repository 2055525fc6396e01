import type { Camp, Counts } from "../generated/huns";

export type Colour = keyof Counts;
export type WagonSymbol = keyof Camp["stash"];

export const COLOURS: Colour[] = ["blue", "red", "green", "black", "yellow"];
export const SYMBOLS: WagonSymbol[] = ["horse", "bow", "yurt", "sun"];
