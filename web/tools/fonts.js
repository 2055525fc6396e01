// A Vite plugin that writes src/generated/fonts.css. A page first loads only the letters of English and French.
import { readFile, writeFile } from "node:fs/promises";
import subset from "subset-font";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const FRENCH = `\u00a0«»·×àâçèéêëîïôùûüœÀÇÉÈ–—’“”…−`;

const figtree = (set) => `node_modules/@fontsource-variable/figtree/files/figtree-${set}-wght-normal.woff2`;
/** Its one weight serves for bold too. Its licence reserves its name, so it is not cut down. */
const bree = (set) => `node_modules/@fontsource/bree-serif/files/bree-serif-${set}-400-normal.woff2`;

const rangeOf = (letters) => [...letters].map((letter) => `U+${letter.codePointAt(0).toString(16)}`).join();

const face = (family, url, range) =>
  `@font-face { font-family: "${family}"; font-weight: 400 700; font-display: swap; src: url("${url}"); unicode-range: ${range} }`;

export const fonts = {
  name: "fonts",
  apply: "build",
  async buildStart() {
    const options = {
      targetFormat: "woff2",
      keepFeatures: ["kern", "tnum"],
      variationAxes: { wght: { min: 400, max: 700 } },
    };
    await writeFile(
      "src/generated/figtree.woff2",
      await subset(await readFile(figtree("latin")), ASCII + FRENCH, options),
    );
    // Where ranges overlap, the last face is used. The others serve names in other languages.
    const faces = [
      face("Figtree", `../../${figtree("latin-ext")}`, "U+100-24F"),
      face("Figtree", `../../${figtree("latin")}`, "U+A1-FF"),
      face("Figtree", "./figtree.woff2", `U+20-7E,${rangeOf(FRENCH)}`),
      face("Bree Serif", `../../${bree("latin-ext")}`, "U+100-24F"),
      face("Bree Serif", `../../${bree("latin")}`, `U+20-FF,${rangeOf("œŒ–—’“”…−")}`),
    ];
    await writeFile("src/generated/fonts.css", faces.join("\n"));
  },
};
