/** Starts Python, then passes the page's messages to it. */

import type { FromWorker, Runtime, ToWorker } from "./messages";
import { shelf } from "./shelf";

declare const PYODIDE_INFO: object;

interface Host {
  answer(request: number, name: string, fields: string, file: Uint8Array): Promise<import("pyodide/ffi").PyProxy>;
  drop(request: number): void;
  connect(socket: number, kind: string, id: string): void;
  hear(socket: number, text: string): void;
  lose(table: string): void;
}

/** The rest of the bar is for Python's start. */
const DOWNLOADED = 0.9;

const tell = (message: FromWorker) => postMessage(message);

function fail(reason: unknown): void {
  tell({ failed: String(reason), isUnfit: reason instanceof WebAssembly.CompileError });
}

async function start(runtime: Runtime, root: string): Promise<Host> {
  const addressOf = (name: string) => root + runtime[name]?.address;
  const large = Object.keys(runtime).filter((name) => !name.endsWith(".js"));
  const total = large.reduce((sum, name) => sum + (runtime[name]?.bytes ?? 0), 0);
  let received = 0;

  // Pyodide fetches its own parts by their plain names, and says nothing of its progress.
  const download = fetch;
  self.fetch = async (asked) => {
    const name = String(asked).split("/").at(-1) ?? "";
    const { ok, body } = await download(addressOf(name));
    if (!ok) throw new Error(`${name} is missing`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        received += chunk.length;
        tell({ progress: (DOWNLOADED * received) / total });
        onward.enqueue(chunk);
      },
    });
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/zip";
    return new Response(body?.pipeThrough(counter), { headers: { "Content-Type": type } });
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
  });
  python.unpackArchive(await archive, "zip");
  const host: Host = python.pyimport("tablee.browser").Host(
    shelf((table) => host.lose(table)),
    (socket: number, text: string) => tell({ socket, text }),
    (name: string) => [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment),
  );
  return host;
}

let started: Promise<Host>;

async function hear(data: ToWorker): Promise<void> {
  if ("runtime" in data) {
    // Pyodide reports a failed download of its own only as a rejection that nobody waits for.
    self.onunhandledrejection = ({ reason }) => fail(reason);
    started = start(data.runtime, data.root);
    await started;
    self.onunhandledrejection = null;
    tell({ progress: 1 });
    return;
  }
  const host = await started;
  if ("kind" in data) host.connect(data.socket, data.kind, data.id);
  else if ("socket" in data) host.hear(data.socket, data.text);
  else if ("drop" in data) host.drop(data.drop);
  else {
    const { request, name, fields, file } = data;
    try {
      const answer = await host.answer(request, name, fields, new Uint8Array(file));
      const [granted, type, content] = answer.toJs();
      answer.destroy();
      tell({ request, granted, type, content });
    } catch (error) {
      console.error(error);
      tell({ request, granted: false, type: "application/json", content: '{"code":"internal","message":""}' });
    }
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => hear(data).catch(fail));
