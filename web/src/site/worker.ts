/** Starts Python, then passes the page's messages to it. */

import { bytecode } from "./bytecode";
import { fetcher } from "./extras";
import { type Batches, helperCount, helpers, helping } from "./helpers";
import type { FromThinker, FromWorker, Start, ToThinker, ToWorker } from "./messages";
import { type Host, passingTo } from "./passing";
import { shelf } from "./shelf";
import { thinker } from "./thinker";

declare const PYODIDE_INFO: object;

/** `tablee.browser` */
interface Python {
  Host(...needs: unknown[]): Host;
  think(call: string): string;
  use_helpers(tell: (task: string) => void): (batch: string) => void;
  batches(task: string): Batches;
}

/** The rest of the bar is for Python's start. */
const DOWNLOADED = 0.9;
/** A request may import more. */
const KEEP_EVERY_MS = 3000;

const tell = (message: FromWorker | FromThinker) => postMessage(message);

function fail(reason: unknown): void {
  tell({ failed: String(reason), isUnfit: reason instanceof WebAssembly.CompileError });
}

async function startPython({ runtime, root, isStored }: Start) {
  const compiled = bytecode({ runtime, root });
  const addressOf = (name: string) => root + runtime[name]?.address;
  const large = Object.keys(runtime).filter((name) => !name.endsWith(".js") && !runtime[name]?.modules);
  const total = large.reduce((sum, name) => sum + (runtime[name]?.bytes ?? 0), 0);
  let received = 0;
  function count(bytes: number) {
    received += bytes;
    tell({ progress: (DOWNLOADED * received) / total });
  }

  // Pyodide fetches its own parts by their plain names, and says nothing of its progress.
  const download = fetch;
  self.fetch = async (asked) => {
    const name = String(asked).split("/").at(-1) ?? "";
    const response = await download(addressOf(name));
    if (!response.ok) throw new Error(`${name} is missing`);
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/zip";
    // A browser keeps the machine code that it makes of WebAssembly, but only for a response that is untouched.
    if (isStored && response.headers.get("Content-Type") === type) {
      count(runtime[name]?.bytes ?? 0);
      return response;
    }
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        count(chunk.length);
        onward.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": type } });
  };

  // Pyodide waits for ever if this fails.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiateStreaming(...given);
    instance.catch(fail);
    return instance;
  };

  const archive = fetch("tablee.zip").then((response) => response.arrayBuffer());
  const [loader, module] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(/* @vite-ignore */ addressOf(name))),
  );
  const python: import("pyodide").PyodideInterface = await loader.loadPyodide({
    indexURL: root,
    createPyodideModule: module.default,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    fsInit: compiled.install,
  });
  const unpack = (zip: ArrayBuffer) => python.unpackArchive(zip, "zip");
  unpack(await archive);
  self.fetch = download;
  return { python: python.pyimport("tablee.browser") as Python, unpack, keep: () => compiled.keep(python.FS) };
}

type Message = ToWorker | ToThinker;

async function start(given: Start): Promise<(data: Message) => unknown> {
  const { python, unpack, keep } = await startPython(given);
  const count = helperCount(navigator);
  if (count > 0) {
    const hear: (batch: string) => void = python.use_helpers(helpers(given, count, (batch) => hear(batch)));
  }
  if ("onlyThinks" in given) {
    const help = helping((task) => python.batches(task), tell);
    return (data) => {
      if ("task" in data) return help(data.task);
      if (!("think" in data)) return;
      data.archives.forEach(unpack);
      tell({ thought: python.think(data.think) });
    };
  }
  const extras: ArrayBuffer[] = [];
  const host = python.Host(
    shelf((table) => host.lose(table)),
    (socket: number, text: string) => tell({ socket, text }),
    (name: string) => [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment),
    thinker(given, extras),
    fetcher(given.root, given.runtime, (archive) => {
      unpack(archive);
      extras.push(archive);
    }),
  );
  setTimeout(keep);
  setInterval(keep, KEEP_EVERY_MS);
  const pass = passingTo(host, tell);
  return (data) => "think" in data || "task" in data || "runtime" in data || pass(data);
}

let started: ReturnType<typeof start>;

async function hear(data: Message): Promise<void> {
  if (!("runtime" in data)) return void (await (await started)(data));
  // Pyodide reports a failed download of its own only as a rejection that nobody waits for.
  self.onunhandledrejection = ({ reason }) => fail(reason);
  started = start(data);
  await started;
  self.onunhandledrejection = null;
  tell({ progress: 1 });
}

addEventListener("message", ({ data }: MessageEvent<Message>) => hear(data).catch(fail));
