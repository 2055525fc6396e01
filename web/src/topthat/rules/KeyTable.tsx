import type { Input } from "../builder/draft";
import { keyLabel, LEFT_KEYS, RIGHT_KEYS, SOLO_KEYS } from "../builder/keys";
import { useRulesWords } from "../i18n/rules";
import { useTopThatWords } from "../i18n/table";
import { PIECES } from "../pieces";
import css from "./rules.module.css";

export function KeyTable() {
  const words = useTopThatWords();
  const { controls } = useRulesWords();
  const rows: [string, readonly Input[]][] = [
    [controls.place, PIECES],
    [controls.flip, ["flip hat", "flip cup"]],
    [words.takeBack, ["takeBack"]],
    [words.clear, ["clear"]],
    [words.cutAway, ["cutAway"]],
    [words.call, ["call"]],
  ];
  return (
    <table class={css.keyTable}>
      <thead>
        <tr>
          {[controls.action, controls.alone, controls.left, controls.right].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([title, inputs]) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            {[SOLO_KEYS, LEFT_KEYS, RIGHT_KEYS].map((keys, column) => (
              <td key={column}>{inputs.map((input) => keyLabel(keys[input], words.keyNames)).join(" ")}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
