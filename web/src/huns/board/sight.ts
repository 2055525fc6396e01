import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Sets `--sight` on the board to the height that its middle needs for the dice and the wagons. The panel gets the rest. */
export function useSight(middle: RefObject<HTMLElement | null>, camp: number | undefined): void {
  useLayoutEffect(() => {
    const scroller = middle.current;
    const wagons = scroller?.querySelector('[data-spot^="wagons"]');
    if (!scroller || !wagons) return;
    const measure = () => {
      const height = wagons.getBoundingClientRect().bottom - scroller.getBoundingClientRect().top + scroller.scrollTop;
      scroller.parentElement?.style.setProperty("--sight", `${Math.ceil(height) + 2}px`);
    };
    const observer = new ResizeObserver(measure);
    for (const part of [wagons, ...scroller.querySelectorAll("section")]) observer.observe(part);
    return () => observer.disconnect();
  }, [camp]);
}
