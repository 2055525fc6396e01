import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { usePaperWords } from "../i18n/print";
import { chosenPaper, PAPERS, type Paper } from "./paper";
import css from "./print.module.css";

interface Props {
  title: string;
  /** The page's own fields, shown before the choice of paper. */
  choices: ComponentChildren;
  /** How to print, when it is not on one side. */
  advice?: string;
  /** Under the button that prints. */
  actions?: ComponentChildren;
  /** `Sheet`s and `CutSheets`. With none, there is nothing to print. */
  children: ComponentChildren;
}

/** A page that previews sheets of paper. Only the sheets are printed. */
export function Printable({ title, choices, advice, actions, children }: Props) {
  const words = usePaperWords();
  const { value: paper, set: setPaper } = chosenPaper;
  const { width, height } = PAPERS[paper];
  // Firefox and WebKit shrink a sheet whose page has a name, and a page with none cannot depend on a choice.
  useLayoutEffect(() => {
    const page = new CSSStyleSheet();
    page.replaceSync(`@page { size: ${paper}; margin: 0 }`);
    document.adoptedStyleSheets = [page];
    return () => {
      document.adoptedStyleSheets = [];
    };
  }, [paper]);
  return (
    <div class={css.page}>
      <div class={`panel ${css.choices}`}>
        <h1>{title}</h1>
        {choices}
        <label class="field">
          {words.paper}
          <select class="input" value={paper} onChange={(event) => setPaper(event.currentTarget.value as Paper)}>
            {Object.entries(words.papers).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <button type="button" class="button primary big" disabled={!children} onClick={() => print()}>
          {words.print}
        </button>
        {actions}
        <p>
          {advice ?? words.advice} {words.ruler}
        </p>
      </div>
      <div class={css.sheets} data-paper={paper} style={{ "--paper-width": width, "--paper-height": height }}>
        {children}
      </div>
    </div>
  );
}

/** One side of paper. What it holds is sized in `var(--mm)`, which shrinks in the preview. */
export function Sheet({ children }: { children: ComponentChildren }) {
  return (
    <div class={css.sheet} data-part="sheet">
      {children}
      <svg class={css.ruler} viewBox="0 0 3 50" aria-hidden="true">
        <path d="M2.8 0v50M.8 0h2M1.6 10h1.2M1.6 20h1.2M1.6 30h1.2M1.6 40h1.2M.8 50h2" />
        <text transform="translate(2.2 25) rotate(-90)">50 mm</text>
      </svg>
    </div>
  );
}
