import { Cube } from "../art/Cube";
import { Icon, type IconName } from "../art/Icon";
import { useCatalogueWords } from "../i18n/catalogue";
import css from "./cards.module.css";

/** What each sign on a card means. */
export function Legend() {
  const { legend, icons, anyCube, marks } = useCatalogueWords();
  return (
    <details class={css.iconKey}>
      <summary>{legend}</summary>
      <ul>
        {(Object.entries(icons) as [IconName, string][]).map(([name, meaning]) => (
          <li key={name}>
            <Icon name={name} />
            {meaning}
          </li>
        ))}
        <li>
          <Cube colour="any" />
          {anyCube}
        </li>
        {Object.entries(marks).map(([mark, meaning]) => (
          <li key={mark}>
            <b>{mark}</b>
            {meaning}
          </li>
        ))}
      </ul>
    </details>
  );
}
