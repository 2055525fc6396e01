/** Keeps what `bytecode.py` has compiled. It is only a spare: with no cache, or a damaged one, Python compiles again. */

import source from "./bytecode.py?raw";
import type { Start } from "./messages";

type Files = import("pyodide").PyodideInterface["FS"];

const FILE = "/bytecode";
/** Each update leaves some code that is never used again. Past this, the file begins anew. */
const MOST_BYTES = 20_000_000;

export function bytecode({ root, runtime }: Start) {
  const cache = async () => caches.open(`tablee bytecode ${root}`);
  let keptBytes = 0;

  /** It also names the Python that made the file, and the script that laid it out. */
  async function sealOf(content: Uint8Array<ArrayBuffer>): Promise<string> {
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    return `${runtime["pyodide.asm.wasm"]?.address} ${runtime["worker.js"]?.address} ${hash}`;
  }

  async function read() {
    const kept = await (await cache()).match(root);
    const content = new Uint8Array((await kept?.arrayBuffer()) ?? new ArrayBuffer(0));
    return content.length < MOST_BYTES && kept?.headers.get("Seal") === (await sealOf(content)) ? content : undefined;
  }

  async function write(content: Uint8Array<ArrayBuffer>) {
    const headers = { Seal: await sealOf(content) };
    await (await cache()).put(root, new Response(content, { headers }));
  }

  const reading = read().catch(() => undefined);

  return {
    async install(files: Files, { sitePackages }: { sitePackages: string }) {
      const content = (await reading) ?? new Uint8Array();
      keptBytes = content.length;
      files.writeFile(FILE, content, { canOwn: true });
      files.writeFile(`${sitePackages}/sitecustomize.py`, source);
    },

    keep(files: Files) {
      const { size } = files.stat(FILE);
      if (size > keptBytes) write(files.readFile(FILE) as Uint8Array<ArrayBuffer>).catch(() => {});
      keptBytes = size;
    },
  };
}
