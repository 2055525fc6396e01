import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../Dialog";
import { usePaperWords } from "../i18n/print";
import { useLoaded } from "../loading";
import { bled, type Size } from "./paper";
import css from "./print.module.css";

interface Props {
  /** It names the ZIP. */
  title: string;
  images: { name: string; size: Size; drawing: ComponentChildren }[];
  bleed: number;
  onMade(file: File): void;
}

/** It is modal, so that no choice changes the cards while they are drawn. Closing it gives up. */
function Studio({ title, images, bleed, onMade, onClose }: Props & { onClose(): void }) {
  const words = usePaperWords();
  const studio = useRef<HTMLDivElement>(null);
  const progress = useRef<HTMLProgressElement>(null);
  const { value: file, problem } = useLoaded("", async (unwanted) => {
    const { imagesOf } = await import("./images");
    const elements = [...(studio.current?.children ?? [])] as HTMLElement[];
    return imagesOf(elements, title, (done) => progress.current?.setAttribute("value", `${done}`), unwanted);
  });
  useLayoutEffect(() => {
    if (!file) return;
    onMade(file);
    onClose();
  }, [file]);
  return (
    <>
      <Dialog title={words.drawing} class="shell-narrow" onClose={onClose}>
        {problem ? (
          <p class="shell-problem" role="alert">
            {words.notDrawn}
          </p>
        ) : (
          <progress ref={progress} class={css.progress} max={images.length} aria-label={words.drawing} />
        )}
      </Dialog>
      <div ref={studio} class={css.studio} data-part="sheet" aria-hidden="true" style={{ "--bleed": bleed }}>
        {images.map(({ name, size, drawing }, index) => {
          const { width, height } = bled(size, bleed);
          return (
            <div key={index} data-name={name} style={{ width: `${width}mm`, height: `${height}mm` }}>
              {drawing}
            </div>
          );
        })}
      </div>
    </>
  );
}

/** A button that makes a PNG of one drawing, or a ZIP of several. */
export function SaveImages(props: Props) {
  const words = usePaperWords();
  const [isDrawing, setDrawing] = useState(false);
  const count = props.images.length;
  return (
    <>
      <button type="button" class="button" disabled={count === 0} onClick={() => setDrawing(true)}>
        {words.saveImages(count)}
      </button>
      {isDrawing && <Studio {...props} onClose={() => setDrawing(false)} />}
    </>
  );
}
