import type { Check as Checked } from "../../../generated/topthat";
import { isolate } from "../../../kit/Name";
import { WithFaces } from "../../../play/Person";
import { Glyph } from "../../art/Glyph";
import { usePress } from "../../builder/press";
import { useTopThatWords } from "../../i18n/table";
import type { Props } from "../props";
import { useOnce } from "./once";
import css from "./real.module.css";

/** Whose stack the table is looking at, and the answer of anyone who may give it. */
export function Check({ check, ...props }: Props & { check: Checked }) {
  const { view, you, people, send } = props;
  const words = useTopThatWords();
  const [, once] = useOnce(props);
  const rule = (right: boolean) =>
    once(check.seat, () => send({ type: "rule", round: view.round, check: check.number, right }));
  const [yes, no] = [usePress(() => rule(true)), usePress(() => rule(false))];
  // They come up under hands that were reaching for a buzzer.
  const wary = 4;
  return (
    <section class={css.check} data-part="check">
      <h2>
        <WithFaces people={people}>{words.real.isRight(isolate(people[check.seat]?.name))}</WithFaces>
      </h2>
      <p>{words.real.look(words.seconds(check.elapsed_ms))}</p>
      {(you.host || you.seats.length > 0) && (
        <>
          <button type="button" class="button big" data-input="no" data-wary={wary} {...no.handlers}>
            <Glyph name="cross" />
            {words.real.no}
          </button>
          <button type="button" class="button big" data-input="yes" data-wary={wary} {...yes.handlers}>
            <Glyph name="tick" />
            {words.real.yes}
          </button>
        </>
      )}
    </section>
  );
}
