export const en = { close: "Close", ruling: "Our ruling" };
