import { imageDimensionsFromData } from "image-dimensions";
import { Refusal } from "../refusal";

export const MAX_MEGABYTES = 30;
/** The full size of a phone's 50-megapixel photo passes. */
export const MAX_MEGAPIXELS = 64;
/** Enough to zoom into, and quick to draw at each move of a finger. */
const KEPT_SIDE = 3000;

/** The file's picture, upright and on white. Its header is read first, so that SVG and a huge picture are never decoded. */
export async function decode(file: Blob): Promise<HTMLCanvasElement> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Refusal("bytes");
  const header = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
  if (!header) throw new Refusal("format");
  if (header.width * header.height > MAX_MEGAPIXELS * 1e6) throw new Refusal("pixels");
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refusal(header.type === "heic" ? "heic" : "damaged");
  });
  const scale = Math.min(1, KEPT_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}
