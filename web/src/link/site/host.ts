/** The way in to the Web Worker, which stands for a server. */

import { RUNTIME } from "../../kit/mode";
import { urlOf } from "../../kit/router";
import type { FromWorker } from "../../site/messages";
import { Channel, responseOf } from "../channel";
import type { Way } from "../wire";
import { keepOffline } from "./offline";
import { askToKeep, reportKeeping } from "./persistence";
import { report, status } from "./status";

let worker: Worker | undefined;

export const withWorker = new Channel((message) => {
  startHost();
  worker?.postMessage(message);
  return !status.peek().failed;
}, "python_failed");

function fail(): void {
  worker?.terminate();
  report({ failed: true });
  withWorker.hangUp();
}

/** Only the first call counts. */
export function startHost(): void {
  if (worker || !RUNTIME) return;
  worker = new Worker(urlOf(RUNTIME["worker.js"]?.address ?? ""), { type: "module" });
  reportKeeping();
  let hasStarted = false;
  worker.onerror = () => void (hasStarted || fail()); // later, a stray error leaves Python sound
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("failed" in data) {
      console.error(data.failed);
      fail();
      if (data.isUnfit) dispatchEvent(new Event("unfitbrowser")); // for `public/check.js`
    } else if ("progress" in data) {
      report(data);
      hasStarted = data.progress === 1;
      if (hasStarted) keepOffline(); // now, so that nothing is downloaded twice
    } else withWorker.hear(data);
  };
  worker.postMessage({
    runtime: RUNTIME,
    root: urlOf(".").href,
    isStored: Boolean(navigator.serviceWorker?.controller),
  });
}

export const toWorker: Way = {
  isRemote: false,

  async ask(name, fields, { file, unwanted }) {
    if (["POST tables", "POST rooms", "POST arrivals/room"].includes(name)) askToKeep();
    return responseOf(
      await withWorker.ask(name, JSON.stringify(fields), { file: await file?.arrayBuffer(), unwanted }),
    );
  },

  open: (kind, id, listener) => withWorker.open(kind, id, listener),
};
