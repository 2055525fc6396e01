import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** The ways to lay out a camp's cards, from the one that says most. The style sheets draw each. */
const FITS = ["large cards", "cards", "sentences", "small sentences", "bare sentences", "signs", "names", "pictures"];

/** Sets `data-fit` to the first way in which all of `shelf` is in sight. Its size must not depend on what it holds. */
export function useFit(shelf: RefObject<HTMLElement | null>, holds: string): void {
  useLayoutEffect(() => {
    const box = shelf.current;
    if (!box) return;
    const size = () => `${box.offsetWidth} ${box.offsetHeight}`;
    let fittedAt = "";
    const fit = () => {
      for (const way of FITS) {
        box.dataset.fit = way;
        if (box.scrollHeight <= box.clientHeight + 1) break;
      }
      fittedAt = size();
    };
    fit();
    if (document.fonts.status === "loading") document.fonts.ready.then(fit);
    // Each way that is tried costs a layout, and an observer also reports the size that it starts with.
    const observer = new ResizeObserver(() => size() !== fittedAt && fit());
    observer.observe(box, { box: "border-box" });
    return () => observer.disconnect();
  }, [holds]);
}
