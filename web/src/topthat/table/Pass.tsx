import { Glyph } from "../art/Glyph";
import { usePress } from "../builder/press";
import { useTopThatWords } from "../i18n/table";
import type { Props } from "./props";
import css from "./ways.module.css";

/** Gives up this card only, once everyone who is still at work on this screen has tried it, or if no clock will end it. */
export function Pass({ view, you, send }: Props) {
  const { pass, passHint } = useTopThatWords().everyone;
  const left = you.seats.filter((seat) => !view.seats[seat]?.called && !view.seats[seat]?.resigned);
  const { handlers } = usePress(() => {
    for (const seat of left) send({ type: "pass", round: view.round, seat });
  });
  const isOffered = view.phase_ms === null || left.every((seat) => view.seats[seat]?.tries);
  if (view.scoring !== "everyone" || view.phase !== "building" || left.length === 0 || !isOffered) return null;
  return (
    <button type="button" class={`button ${css.pass}`} title={passHint} data-wary={3} {...handlers}>
      <Glyph name="flag" />
      <span>{pass}</span>
    </button>
  );
}
