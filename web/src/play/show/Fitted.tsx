import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import css from "./show.module.css";

const SMALLEST = 0.3;
const HALVINGS = 6;

function fit(box: HTMLElement, largest: number): void {
  const content = box.firstElementChild as HTMLElement;
  function fitsAt(size: number): boolean {
    content.style.fontSize = `${size}em`;
    return content.offsetHeight <= box.clientHeight && content.scrollWidth <= box.clientWidth;
  }
  if (fitsAt(largest)) return;
  let [low, high] = [SMALLEST, largest];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    [low, high] = fitsAt(middle) ? [middle, high] : [low, middle];
  }
  fitsAt(low);
}

/** Nobody scrolls a television, so what is sized in `em` here is as large as fits, up to `largest` times its text. */
export function Fitted({ largest = 1, children }: { largest?: number; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const refit = () => fit(element, largest);
    const [sizes, changes] = [new ResizeObserver(refit), new MutationObserver(refit)];
    sizes.observe(element);
    changes.observe(element, { childList: true, characterData: true, subtree: true });
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      sizes.disconnect();
      changes.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [largest]);
  return (
    <div ref={box} class={css.fitted} data-part="fitted">
      <div>{children}</div>
    </div>
  );
}
