/** Parts of the page as PNG files. Its libraries are large, so import it lazily. */

import { downloadZip } from "client-zip";
import { domToBlob } from "modern-screenshot";
import { toBase64 } from "../base64";
import { Refusal } from "../refusal";
import { distinctNames } from "./names";

const SCALE = 300 / 96;

/** A length that gives a whole number of dots, the nearest: the library would round down. */
const whole = (length: number) => (Math.round(length * SCALE) + 0.001) / SCALE;

/** Our fonts, inlined. The library finds them through a `<style>`, which the pages' policy forbids. */
async function fonts(): Promise<string> {
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule);
  const inlined = faces.map(async ({ cssText, parentStyleSheet }) => {
    const [, path = ""] = /url\("?([^")]+)/.exec(cssText) ?? [];
    const answer = await fetch(new URL(path, parentStyleSheet?.href ?? document.baseURI));
    if (!answer.ok) throw new Refusal("unreachable");
    const bytes = new Uint8Array(await answer.arrayBuffer());
    return cssText.replace(path, `data:font/woff2;base64,${toBase64(bytes)}`);
  });
  return (await Promise.all(inlined)).join("\n");
}

/** The library freezes each box at its width, rounded. A line that only just fitted would then break. */
function loosen(node: Node): void {
  if (!(node instanceof HTMLElement)) return;
  const { style } = node;
  const slack =
    style.flexWrap === "wrap" ? 0.5 : [...node.childNodes].some((child) => child instanceof Text) ? 0.04 : 0;
  if (slack && style.width.endsWith("px"))
    style.width = style.inlineSize = `${Number.parseFloat(style.width) + slack}px`;
}

/** One PNG at 300 dpi, or a ZIP of several. Each element's `data-name` names its file. */
export async function imagesOf(
  elements: HTMLElement[],
  title: string,
  onProgress: (done: number) => void,
  unwanted: AbortSignal,
): Promise<File> {
  const names = distinctNames(elements.map(({ dataset }) => dataset.name ?? ""));
  const font = { cssText: await fonts() };
  await document.fonts.ready;
  const files: File[] = [];
  for (const element of elements) {
    unwanted.throwIfAborted();
    const { width, height } = element.getBoundingClientRect();
    const png = await domToBlob(element, {
      width: whole(width),
      height: whole(height),
      scale: SCALE,
      // It fills the last dots, which a length in whole CSS pixels leaves bare.
      backgroundColor: getComputedStyle(element.firstElementChild ?? element).backgroundColor,
      onCloneEachNode: loosen,
      font,
    });
    onProgress(files.push(new File([png], `${names[files.length]}.png`, { type: png.type })));
  }
  if (files.length === 1) return files[0] as File;
  return new File([await downloadZip(files).blob()], `${distinctNames([title])}.zip`, { type: "application/zip" });
}
