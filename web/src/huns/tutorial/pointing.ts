import { useEffect } from "preact/hooks";

const ANSWERS = "[data-die], [data-action]";

/**
 * Marks the button to tap and the thing being talked about, and keeps both in sight.
 * Any other answer is stopped before the table hears of it, and `refuse` is called instead.
 */
export function usePointing(target: string, subject: string | undefined, textId: string, refuse: () => void): void {
  useEffect(() => {
    const table = document.querySelector<HTMLElement>('[data-part="table"]');
    if (!table) return;
    const button = () => table.querySelector<HTMLElement>(target);
    const thing = () => (subject ? table.querySelector(`[data-spot="${subject}"]`) : null);
    const unmark = () => {
      for (const marked of table.querySelectorAll("[data-pointed]")) {
        marked.removeAttribute("data-pointed");
        marked.removeAttribute("aria-describedby");
      }
    };
    const mark = () => {
      unmark();
      thing()?.setAttribute("data-pointed", "subject");
      button()?.setAttribute("data-pointed", "target");
      button()?.setAttribute("aria-describedby", textId);
    };
    const show = () => {
      for (const element of [thing(), button()]) element?.scrollIntoView({ block: "nearest" });
    };
    const onClick = (click: MouseEvent) => {
      const answer = click.target instanceof Element && click.target.closest(ANSWERS);
      if (!answer || answer.matches(`${target}, [data-die][aria-pressed="true"]`)) return;
      click.stopPropagation();
      refuse();
      show();
    };

    mark();
    show();
    if (!document.querySelector("dialog[open]")) button()?.focus({ preventScroll: true });
    // A phone redraws the camp when its reader looks at another one and comes back.
    const redraws = new MutationObserver(mark);
    redraws.observe(table, { childList: true, subtree: true });
    table.addEventListener("click", onClick, true);
    return () => {
      redraws.disconnect();
      table.removeEventListener("click", onClick, true);
      unmark();
    };
  }, [target, subject, textId]);
}
