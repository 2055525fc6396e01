import { useRef, useState } from "preact/hooks";
import { problemOf, type Refusal } from "./refusal";

/** A form's request: one at a time, however fast the taps, with its refusal kept for display. */
export function useSubmit(action: () => Promise<unknown>) {
  const running = useRef(false);
  const [status, setStatus] = useState<{ busy: boolean; problem?: Refusal }>({ busy: false });
  async function submit(event: Event) {
    event.preventDefault();
    if (running.current) return;
    running.current = true;
    setStatus({ busy: true });
    const problem = await action().then(() => undefined, problemOf);
    running.current = false;
    setStatus({ busy: false, problem });
  }
  return { submit, ...status };
}
