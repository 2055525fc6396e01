/** The sizes at which a layout changes. A style sheet asks for one as `@media (--phone)`. */
export const BREAKPOINTS = {
  // Pages of text go by the reader's text size.
  narrow: "(max-width: 22rem)",
  phone: "(max-width: 30rem)",
  columns: "(min-width: 36rem)",
  desk: "(min-width: 56rem)",
  // A game fills the screen, so it goes by pixels.
  tablet: "(min-width: 700px)",
  television: "(min-width: 900px)",
  wide: "(min-width: 1080px)",
  /** A board still has its space beside a panel. */
  spare: "(min-width: 1380px) and (min-height: 521px)",
  low: "(max-height: 520px)",
  tall: "(min-height: 600px)",
  sideways: "(max-height: 520px) and (min-width: 560px)",
  /** Too small for players on two sides to have both pictures and words. */
  cramped: "(max-height: 699px), (max-width: 699px) and (max-height: 899px)",
};
