/** Uploaded pictures, in base 64. With no Pillow here, the browser decodes them, to the limits in `core/pictures.py`. */

import { imageDimensionsFromData } from "image-dimensions";
import { open, STRICT } from "./database";

const SIDE = 800;
const STORED_BYTES = 200_000;
const MOST_PIXELS = { jpeg: 52_000_000, other: 25_000_000 };
const RASTER = /^(\xff\xd8\xff|\x89PNG|GIF8|BM|RIFF.{4}WEBP)/s;

const bytesOf = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

async function smallest(image: ImageBitmap, types: string[]): Promise<Blob> {
  for (let scale = Math.min(1, SIDE / Math.max(image.width, image.height)); ; scale *= 7 / 8) {
    const [width, height] = [Math.ceil(image.width * scale - 0.01), Math.ceil(image.height * scale - 0.01)];
    const canvas = new OffscreenCanvas(width, height);
    const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    const isClear = pen.getImageData(0, 0, width, height).data.some((level, at) => at % 4 === 3 && level < 255);
    for (const type of isClear ? ["image/png"] : types) {
      const made = await canvas.convertToBlob({ type, quality: 0.85 });
      if (made.size <= STORED_BYTES) return made;
    }
  }
}

export const pictureWrites = {
  async addPicture(picture: object) {
    const writing = (await open()).transaction("pictures", "readwrite", STRICT);
    await Promise.all([writing.store.put(picture), writing.done]);
  },
  deletePicture: async (id: string) => (await open()).delete("pictures", id),
};

export const pictureReads = {
  readPicture: async (id: string) => (await (await open()).get("pictures", id))?.content,
  picturesOf: async (owner: string) =>
    (await (await open()).getAllKeysFromIndex("pictures", "owner", IDBKeyRange.bound([owner], [owner, []]))).reverse(),

  async redraw(base64: string) {
    const text = atob(base64);
    if (!RASTER.test(text)) return { flaw: "not-a-picture" };
    const bytes = bytesOf(text);
    const isPhoto = bytes[0] === 0xff;
    const most = isPhoto ? MOST_PIXELS.jpeg : MOST_PIXELS.other;
    const declared = imageDimensionsFromData(bytes);
    if (declared && declared.width * declared.height > most) return { flaw: "too-many-pixels" };
    const image = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
    if (!image) return { flaw: "not-a-picture" };
    try {
      if (image.width * image.height > most) return { flaw: "too-many-pixels" };
      const small = await smallest(image, isPhoto ? ["image/jpeg"] : ["image/png", "image/jpeg"]);
      return {
        content: btoa(
          Array.from(new Uint8Array(await small.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
        ),
      };
    } finally {
      image.close();
    }
  },
};
