import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ActionButton } from "../ActionButton";
import { fromBase64 } from "../base64";
import { Dialog } from "../Dialog";
import { LineIcon } from "../Icon";
import { lookUp } from "../i18n";
import { useCropWords } from "../i18n/crop";
import { useLoaded } from "../loading";
import { type Crop, covering, laid, MAX_ZOOM, moved, turned, WHOLE, zoomed } from "./crop";
import css from "./cropper.module.css";
import { decode, MAX_MEGABYTES, MAX_MEGAPIXELS } from "./decode";

/** The result's longer side: the width of a card, at over 300 dots to the inch. */
const SIDE = 768;
const QUALITY = 0.88;
const STEP = 0.04;

const KEYS: Record<string, (crop: Crop) => Crop> = {
  ArrowLeft: (crop) => moved(crop, -STEP, 0),
  ArrowRight: (crop) => moved(crop, STEP, 0),
  ArrowUp: (crop) => moved(crop, 0, -STEP),
  ArrowDown: (crop) => moved(crop, 0, STEP),
  "+": (crop) => zoomed(crop, 1.1),
  "=": (crop) => zoomed(crop, 1.1),
  "-": (crop) => zoomed(crop, 1 / 1.1),
};

/** Not `toBlob`: Chromium leaves that for an idle moment, which can be seconds away. */
function jpegOf(canvas: HTMLCanvasElement): Blob {
  const bytes = fromBase64(canvas.toDataURL("image/jpeg", QUALITY).split(",")[1] ?? "");
  return new Blob([bytes], { type: "image/jpeg" });
}

interface Props {
  file: File;
  /** The result's width over its height. */
  aspect: number;
  /** It gets a JPEG of the frame's pixels alone: upright, and with nothing of the file's metadata.
   * If it fails, the frame stays, for another try. */
  onCrop(picture: Blob): Promise<void>;
  onClose(): void;
}

function Frame({ picture, aspect, onCrop }: { picture: HTMLCanvasElement } & Pick<Props, "aspect" | "onCrop">) {
  const words = useCropWords();
  const hintId = useId();
  const canvas = useRef<HTMLCanvasElement>(null);
  const fingers = useRef(new Map<number, PointerEvent>()).current;
  const [crop, setCrop] = useState(WHOLE);
  const change = (how: (crop: Crop) => Crop) => setCrop((crop) => covering(how(crop), picture, aspect));
  const width = Math.round(SIDE * Math.min(1, aspect));
  const height = Math.round(width / aspect);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    const scale = laid(crop, picture, aspect).pixel * width;
    pen.setTransform(scale, 0, 0, scale, width / 2 + crop.x * width, height / 2 + crop.y * width);
    pen.rotate((crop.turns * Math.PI) / 2);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
  }, [crop, picture, aspect]);

  function drag(now: PointerEvent) {
    const before = fingers.get(now.pointerId);
    if (!before || !canvas.current) return;
    fingers.set(now.pointerId, now);
    const other = [...fingers.values()].find((each) => each !== now);
    const gap = ({ x, y }: PointerEvent) => (other && Math.hypot(x - other.x, y - other.y)) || 1;
    const unit = canvas.current.clientWidth * fingers.size;
    change((crop) => zoomed(moved(crop, (now.x - before.x) / unit, (now.y - before.y) / unit), gap(now) / gap(before)));
  }

  return (
    <div class={css.cropper} style={{ "--aspect": aspect }}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a screen reader must pass the arrows on */}
      <canvas
        ref={canvas}
        width={width}
        height={height}
        role="application"
        tabIndex={0}
        aria-label={words.frame}
        aria-describedby={hintId}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          fingers.set(event.pointerId, event);
        }}
        onPointerMove={drag}
        onLostPointerCapture={({ pointerId }) => fingers.delete(pointerId)}
        onWheel={(event) => {
          event.preventDefault();
          change((crop) => zoomed(crop, Math.exp(-event.deltaY / 500)));
        }}
        onKeyDown={(event) => {
          const how = lookUp(KEYS, event.key);
          if (!how || event.ctrlKey || event.metaKey) return;
          event.preventDefault();
          change(how);
        }}
      />
      <div class="shell-stack">
        <p id={hintId} class="shell-hint">
          {words.hint}
        </p>
        <div class="shell-row">
          <label class={css.zoom}>
            {words.zoom}
            <input
              type="range"
              min={1}
              max={MAX_ZOOM}
              step={0.05}
              value={crop.zoom}
              onInput={({ currentTarget: { valueAsNumber } }) =>
                change((crop) => zoomed(crop, valueAsNumber / crop.zoom))
              }
            />
          </label>
          <button type="button" class="button" data-repeats onClick={() => change(turned)}>
            <LineIcon path="M19 13a7.5 7.5 0 1 1-2-6l3 2.5M20 4v5.5h-5.5" />
            {words.turn}
          </button>
        </div>
        <ActionButton class="primary" action={async () => canvas.current && onCrop(jpegOf(canvas.current))}>
          {words.use}
        </ActionButton>
      </div>
    </div>
  );
}

/** A dialog that frames part of a picture, or says why the file is refused. Import it lazily, and close it in `onCrop`. */
export function Cropper({ file, aspect, onCrop, onClose }: Props) {
  const words = useCropWords();
  const { value: picture, problem } = useLoaded(`${file.name} ${file.size} ${file.lastModified}`, () => decode(file));
  const refusals = words.refusals(MAX_MEGABYTES, MAX_MEGAPIXELS);
  return (
    <Dialog title={words.title} onClose={onClose}>
      {picture && <Frame picture={picture} aspect={aspect} onCrop={onCrop} />}
      {problem && (
        <p class="shell-problem" role="alert">
          {lookUp(refusals, problem.code) ?? refusals.damaged}
        </p>
      )}
      {!picture && !problem && <p role="status">{words.opening}</p>}
    </Dialog>
  );
}
