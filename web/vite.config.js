import { writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { defineConfig } from "vite";
import { BREAKPOINTS } from "./src/kit/breakpoints.ts";
import { fonts } from "./tools/fonts.js";

const namedBreakpoints = {
  postcssPlugin: "named-breakpoints",
  AtRule: {
    media(rule) {
      rule.params = rule.params.replace(/\(--(\w+)\)/g, (_, name) => {
        if (!BREAKPOINTS[name]) throw rule.error(`No breakpoint is named ${name}.`);
        return BREAKPOINTS[name];
      });
    },
  },
};

// Too slow to do for each request, and a sixth smaller than gzip.
const brotli = {
  name: "brotli",
  async writeBundle({ dir }, bundle) {
    const texts = Object.values(bundle).filter(({ fileName }) => /\.(css|js)$/.test(fileName));
    const write = async ({ fileName, code, source }) =>
      writeFile(`${dir}/${fileName}.br`, await promisify(brotliCompress)(code ?? source));
    await Promise.all(texts.map(write));
  },
};

export default defineConfig({
  base: "./",
  plugins: [fonts, brotli],
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  css: { postcss: { plugins: [namedBreakpoints] } },
  build: {
    outDir: "../src/tablee/server/static",
    emptyOutDir: true,
    // The content security policy allows `data:` for images only.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  // Without `css`, a test that reads the styles finds them empty.
  test: { include: ["src/**/*.test.{ts,tsx}"], css: true },
});
