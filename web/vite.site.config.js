// What `tablee site` adds to the pages: the two workers, Pyodide, the manifest and the icons.
import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

const ofPyodide = (name) => readFileSync(`node_modules/pyodide/${name}`);

// Some hosts give `.mjs` a type that browsers refuse to run.
const pyodide = {
  name: "pyodide",
  generateBundle() {
    for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"])
      this.emitFile({ type: "asset", fileName: `runtime/${name.replace(".mjs", ".js")}`, source: ofPyodide(name) });
  },
};

export default defineConfig({
  plugins: [pyodide],
  publicDir: "site-public",
  define: { PYODIDE_INFO: JSON.parse(String(ofPyodide("pyodide-lock.json"))).info },
  build: {
    outDir: "../src/tablee/site/static",
    emptyOutDir: true,
    modulePreload: false,
    rollupOptions: {
      input: { "runtime/worker": "src/site/worker.ts", sw: "src/site/sw.ts" },
      output: { entryFileNames: "[name].js" },
    },
  },
});
