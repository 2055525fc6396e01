import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  build: {
    outDir: "../src/tablee/server/static",
    emptyOutDir: true,
    // The content security policy allows `data:` for images only.
    assetsInlineLimit: 0,
  },
  // Without `css`, a test that reads the styles finds them empty.
  test: { include: ["src/**/*.test.{ts,tsx}"], css: true },
});
