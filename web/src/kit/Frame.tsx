import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import css from "./frame.module.css";
import { useShellWords } from "./i18n/shell";
import { urlOf } from "./router";
import { Switches } from "./Switches";

interface Props {
  /** For the tab. */
  title?: string;
  /** For the bar, as the page's `h1`. */
  heading?: string;
  tools?: ComponentChildren;
  /** Takes the place of the switches for theme and language. */
  menu?: ComponentChildren;
  /** The class of `main`: `page` is a column of text, `stage` the whole viewport under the bar. */
  layout?: string;
  children?: ComponentChildren;
}

/** The top bar, and the page under it. */
export function Frame({ title, heading, tools, menu, layout = "page", children }: Props) {
  const words = useShellWords();
  useLayoutEffect(() => {
    document.title = title ? `${title} · Tablée` : "Tablée";
  }, [title]);
  return (
    <>
      <header class={css.bar}>
        <a class={css.brand} href="." aria-label={words.homeLink}>
          <img src={urlOf("favicon.svg").href} alt="" width="32" height="32" />
          {!heading && "Tablée"}
        </a>
        {heading && <h1>{heading}</h1>}
        <div class={css.tools}>
          {tools}
          {menu ?? <Switches />}
        </div>
      </header>
      <main class={`shell-${layout}`}>{children}</main>
    </>
  );
}
