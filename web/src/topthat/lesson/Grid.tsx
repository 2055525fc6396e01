import type { CardEffort, LessonGrid } from "../../generated/topthat";
import { minutesAndSeconds } from "../../kit/duration";
import { useLanguage } from "../../kit/i18n";
import { FormProblem } from "../../kit/Problem";
import { Waiting } from "../../play/Notices";
import { Person } from "../../play/Person";
import { act } from "../../play/room/acting";
import { useRoomPeople } from "../../play/room/people";
import { Glyph } from "../art/Glyph";
import { Card } from "../Card";
import { useTopThatWords } from "../i18n/table";
import { AgreedStars } from "../stars";
import { useAsked } from "./asking";
import css from "./grid.module.css";
import type { MemberProps } from "./props";
import { useLessonWords } from "./words";

function Cell({ solved, tries, seconds, mistake }: CardEffort) {
  const words = useLessonWords();
  const { faults } = useTopThatWords();
  if (tries === 0) return <td />;
  const time = minutesAndSeconds(seconds);
  const said = `${words.effort(solved > 0, tries, time)} ${mistake ? faults[mistake.kind](mistake.piece) : ""}`.trim();
  return (
    <td class={css.effort} data-effort={!solved ? "stuck" : tries > 1 ? "mended" : "clean"} title={said}>
      <span role="img" aria-label={said}>
        <Glyph name={solved ? "tick" : "cross"} />
        <b>{tries}</b>
        {time}
      </span>
    </td>
  );
}

function WholeClass({ cards, pupils, totals }: LessonGrid) {
  const words = useLessonWords();
  const { faults } = useTopThatWords();
  return (
    <tr class={css.everyone}>
      <th scope="row">{words.everyone}</th>
      <td>{words.finished(pupils.filter(({ solved }) => solved === cards.length).length, pupils.length)}</td>
      {totals.map(({ solved, mistake }, card) => (
        <td key={card}>
          <b>
            {solved}/{pupils.length}
          </b>
          {mistake && <small>{faults[mistake.kind](mistake.piece)}</small>}
        </td>
      ))}
      <td colSpan={3} />
    </tr>
  );
}

/** Pupils by cards. It asks the home again and again, so that a try need be told to nobody. */
export function Grid({ info, me, lesson }: MemberProps & { lesson: string }) {
  const words = useLessonWords();
  const { who } = useRoomPeople(info);
  const { compare } = new Intl.Collator(useLanguage(), { numeric: true });
  const { value: grid, problem } = useAsked(lesson, () => act(info, me, "topthat/grid", { lesson }), { live: true });
  if (!grid) return problem ? <FormProblem problem={problem} /> : <Waiting />;
  const { pupil, solved, ...sums } = words.columns;
  const rows = [...grid.pupils].sort((a, b) => compare(who(a.member).name, who(b.member).name));
  return (
    <AgreedStars.Provider value={grid.stars}>
      <FormProblem problem={problem} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
      <section class={css.grid} aria-label={words.results} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{pupil}</th>
              <th scope="col">{solved}</th>
              {grid.cards.map((card, at) => (
                <th key={card} scope="col" class={css.card}>
                  <Card card={card} />
                  {at + 1}
                </th>
              ))}
              {Object.values(sums).map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.length > 0 && <WholeClass {...grid} />}
            {rows.map(({ member, cards, solved, tries, seconds, mistake }) => (
              <tr key={member}>
                <th scope="row">
                  <Person who={who(member)} />
                </th>
                <td>
                  <b>
                    {solved}/{cards.length}
                  </b>
                </td>
                {cards.map((effort, at) => (
                  <Cell key={at} {...effort} />
                ))}
                <td>{tries}</td>
                <td>{minutesAndSeconds(seconds)}</td>
                <td class={css.habit}>{mistake && words.habits[mistake]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="shell-hint">{rows.length > 0 ? words.legend : words.noPupils}</p>
    </AgreedStars.Provider>
  );
}
