import { expect, test } from "vitest";
import { covering, MAX_ZOOM, moved, turned, WHOLE, zoomed } from "./crop";
import { decode, MAX_MEGABYTES } from "./decode";

const WIDE = { width: 200, height: 100 };

test("a picture moves only as far as it still covers the frame", () => {
  expect(covering(moved(WHOLE, 9, 9), WIDE, 1)).toMatchObject({ x: 0.5, y: 0 });
  expect(covering(moved(turned(WHOLE), 9, 9), WIDE, 1)).toMatchObject({ x: 0, y: 0.5 });
  expect(covering(moved(zoomed(WHOLE, 2), -9, -9), WIDE, 2)).toMatchObject({ x: -0.5, y: -0.25 });
});

test("zooming and turning keep the same spot at the centre", () => {
  const crop = moved(WHOLE, 0.25, 0.125);
  expect(zoomed(crop, 99)).toMatchObject({ zoom: MAX_ZOOM, x: 0.25 * MAX_ZOOM });
  expect(zoomed(crop, 0.1)).toEqual(crop);
  expect(turned(crop)).toMatchObject({ x: -0.125, y: 0.25, turns: 1 });
});

test.each([
  ["format", ""],
  ["format", '<svg xmlns="http://www.w3.org/2000/svg"/>'],
  ["bytes", new Uint8Array(MAX_MEGABYTES * 1e6 + 1)],
  ["pixels", Uint8Array.of(...new TextEncoder().encode("GIF89a"), 255, 255, 255, 255, 0, 0, 0)],
])("a file is refused for its %s before it is decoded, whatever type it claims", async (code, content) => {
  await expect(decode(new Blob([content], { type: "image/png" }))).rejects.toMatchObject({ code });
});
