import { useState } from "preact/hooks";
import { useLanguage } from "../../kit/i18n";
import { matches } from "../cards/search";
import { useEditorWords } from "../i18n/editor";
import css from "./editor.module.css";
import { type Shelf, spelled, spelling, VOCABULARY } from "./vocabulary";

const SHELVES: Shelf[] = ["triggers", "who", "conditions", "effects", "picks", "measures"];

/** Every word, as a file spells it in the reader's language. */
export function Glossary() {
  const words = useEditorWords();
  const language = useLanguage();
  const [query, setQuery] = useState("");
  return (
    <div class={`shell-stack ${css.glossary}`}>
      <input
        type="search"
        class="input"
        aria-label={words.search}
        placeholder={words.search}
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      {SHELVES.map((shelf) => {
        const found = VOCABULARY[shelf].filter(({ id, french, help }) => matches(query, id, french, help[language]));
        return (
          found.length > 0 && (
            <section key={shelf}>
              <h3>{words.shelves[shelf]}</h3>
              <dl>
                {found.map((word) => (
                  <div key={word.id}>
                    <dt>{spelling(word, language)}</dt>
                    <dd>
                      {word.help[language]} {word.example && <code>{spelled(word.example, language)}</code>}
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          )
        );
      })}
    </div>
  );
}
