/** The second Web Worker, in which bots think while guests are here. It runs the same script as the first. */

import type { FromThinker, Start, ToThinker } from "./messages";

/** A worker that the browser ends says nothing. This leaves time for Python to start on a slow phone. */
const SILENCE_MS = 60_000;

/**
 * Takes one call at a time. The answer is empty if the worker died, and the next call starts another.
 * `extras` gains each archive that the first worker unpacks.
 */
export function thinker(start: Start, extras: ArrayBuffer[]): (call: string) => Promise<string> {
  let worker: Worker | undefined;
  let given = 0;
  const tell = (message: ToThinker) => worker?.postMessage(message);

  return async (call) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const answer = await new Promise<string>((settle) => {
      timer = setTimeout(settle, SILENCE_MS, "");
      if (!worker) {
        worker = new Worker(location.href, { type: "module" });
        tell({ ...start, onlyThinks: true });
        given = 0;
      }
      worker.onmessage = ({ data }: MessageEvent<FromThinker>) => {
        if (!("progress" in data)) settle("thought" in data ? data.thought : "");
      };
      worker.onerror = (event) => {
        event.preventDefault(); // or it would reach the page, as this worker's own
        settle("");
      };
      tell({ think: call, archives: extras.slice(given) });
      given = extras.length;
    }).catch(() => "");
    clearTimeout(timer);
    if (!answer) {
      worker?.terminate();
      worker = undefined;
    }
    return answer;
  };
}
