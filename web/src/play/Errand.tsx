import type { ComponentChildren } from "preact";
import css from "./errand.module.css";

interface Props {
  href: string;
  title: string;
  picture: ComponentChildren;
  /** It is for today, and not done yet. */
  isDue?: boolean;
  /** How it stands, in a word or two. */
  children: string;
}

/** One thing that waits, on the home page. */
export function Errand({ href, title, picture, isDue, children }: Props) {
  return (
    <a class={css.errand} href={href} data-due={isDue}>
      <span>{picture}</span>
      <div>
        <strong>{title}</strong> <span class="shell-hint">{children}</span>
      </div>
    </a>
  );
}
