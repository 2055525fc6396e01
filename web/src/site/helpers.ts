/** More Web Workers, which play ahead for a searching bot. They run the same script as the first, and store nothing. */

import type { FromThinker, Start, ToThinker } from "./messages";

/** Each holds a whole Python, so there are few, and they end once no bot has searched for a while. */
const MOST = 2;
const LEAST_GIGABYTES = 4;
const IDLE_MS = 120_000;

export function helperCount(device: { hardwareConcurrency: number; deviceMemory?: number }): number {
  const isSmall = (device.deviceMemory ?? LEAST_GIGABYTES) < LEAST_GIGABYTES;
  return isSmall ? 0 : Math.min(MOST, device.hardwareConcurrency - 1);
}

/** Returns what gives them all a task. One that fails only makes the search slower. */
export function helpers(start: Start, count: number, hear: (batch: string) => void): (task: string) => void {
  let workers: Worker[] | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function hire(): Worker {
    const worker = new Worker(location.href, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromThinker>) => {
      if ("batch" in data) hear(data.batch);
      else if ("failed" in data) worker.terminate();
    };
    worker.onerror = (event) => event.preventDefault();
    worker.postMessage({ ...start, onlyThinks: true } satisfies ToThinker);
    return worker;
  }

  function dismiss(): void {
    for (const worker of workers ?? []) worker.terminate();
    workers = undefined;
  }

  return (task) => {
    workers ??= Array.from({ length: count }, hire);
    for (const worker of workers) worker.postMessage({ task } satisfies ToThinker);
    clearTimeout(timer);
    timer = setTimeout(dismiss, IDLE_MS);
  };
}

export type Batches = Iterable<string> & { destroy(): void };

/** Unlike a timer, this lets messages in with no least delay. */
const breath = () =>
  new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(port1.close());
    port2.postMessage(null);
  });

/** A helper's side: each task ends the one before. */
export function helping(batches: (task: string) => Batches, tell: (message: FromThinker) => void) {
  let latest = 0;
  return async (task: string) => {
    const mine = ++latest;
    await breath();
    if (!task || mine !== latest) return;
    const work = batches(task);
    for (const batch of work) {
      tell({ batch });
      await breath();
      if (mine !== latest) break;
    }
    work.destroy();
  };
}
