import { defineConfig } from "vite";
import { BREAKPOINTS } from "./src/kit/breakpoints.ts";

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

export default defineConfig({
  base: "./",
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  css: { postcss: { plugins: [namedBreakpoints] } },
  build: {
    outDir: "../src/tablee/server/static",
    emptyOutDir: true,
    // The content security policy allows `data:` for images only.
    assetsInlineLimit: 0,
  },
  // Without `css`, a test that reads the styles finds them empty.
  test: { include: ["src/**/*.test.{ts,tsx}"], css: true },
});
