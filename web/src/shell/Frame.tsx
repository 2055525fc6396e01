import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { setLanguage, useLanguage } from "../i18n";
import { Icon } from "./Icon";
import { urlOf } from "./router";
import { useDark } from "./theme";
import { useShellWords } from "./words";

interface Props {
  /** For the tab. */
  title?: string;
  /** For the bar, as the page's `h1`. */
  heading?: string;
  tools?: ComponentChildren;
  /** The class of `main`: `page` is a column of text, `stage` the whole viewport under the bar. */
  layout?: string;
  children?: ComponentChildren;
}

function LanguageSwitch() {
  const other = useLanguage() === "en" ? "fr" : "en";
  return (
    <button type="button" class="button quiet" lang={other} onClick={() => setLanguage(other)}>
      <span aria-hidden="true">{other.toUpperCase()}</span>
      <span class="visually-hidden">{useShellWords().otherLanguage}</span>
    </button>
  );
}

function ThemeSwitch() {
  const [dark, setDark] = useDark();
  return (
    <button
      type="button"
      class="button quiet icon"
      aria-label={useShellWords().darkTheme}
      aria-pressed={dark}
      onClick={() => setDark(!dark)}
    >
      <Icon name={dark ? "sun" : "moon"} />
    </button>
  );
}

/** The top bar, and the page under it. */
export function Frame({ title, heading, tools, layout = "page", children }: Props) {
  const words = useShellWords();
  useLayoutEffect(() => {
    document.title = title ? `${title} · Tablée` : "Tablée";
  }, [title]);
  return (
    <>
      <header class="shell-bar">
        <a class="shell-brand" href="." aria-label={words.homeLink}>
          <img src={urlOf("favicon.svg").href} alt="" width="32" height="32" />
          {!heading && "Tablée"}
        </a>
        {heading && <h1>{heading}</h1>}
        <div class="shell-tools">
          {tools}
          <ThemeSwitch />
          <LanguageSwitch />
        </div>
      </header>
      <main class={`shell-${layout}`}>{children}</main>
    </>
  );
}
