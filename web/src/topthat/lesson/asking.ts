import { useEffect, useState } from "preact/hooks";
import { problemOf, type Refusal } from "../../kit/refusal";

const AGAIN_MS = 2000;

/**
 * Asks when `key` changes, and again after a failure. A `live` question is asked for as long as the page is in view.
 * The last answer stays through a failure and a change of `key`.
 */
export function useAsked<T>(key: string, ask: () => Promise<T>, { live = false } = {}) {
  const [heard, setHeard] = useState<{ value?: T; problem?: Refusal }>({});
  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout>;
    function later() {
      timer = setTimeout(() => (document.hidden ? later() : now()), AGAIN_MS);
    }
    async function now() {
      const answer = await ask().then(
        (value) => ({ value, problem: undefined }),
        (thrown) => ({ problem: problemOf(thrown) }),
      );
      if (!isWanted) return;
      setHeard((last) => ({ ...last, ...answer }));
      if (live || answer.problem) later();
    }
    now();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return { ...heard, set: (value: T) => setHeard({ value }) };
}
