// Prints the path of every page, as JSON, for the browser tests.
import { createServer } from "vite";

const vite = await createServer({
  logLevel: "error",
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, watch: null, ws: false },
});
const { PAGES } = await vite.ssrLoadModule("/src/app/pages.tsx");
console.log(JSON.stringify([...PAGES.keys()]));
await vite.close();
