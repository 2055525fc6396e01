import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../generated/huns";
import type { ReviewState } from "../../generated/tables";
import { problemOf, request } from "../../shell/api";

const POLL_MS = 1000;

export type Reviewing = Omit<ReviewState, "review"> & { review: Review | null };

const UNASKED: Reviewing = { status: "unasked", ahead: 0, progress: 0, review: null, problem: null };

/**
 * Follows a table's review. While `wanted`, it asks for one, also if the server has forgotten it by restarting.
 * Returns its state, and the way to try again after a failure.
 */
export function useReview(table: string | null | undefined, wanted: boolean): [Reviewing, () => void] {
  const [state, setState] = useState(UNASKED);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!table) setState(UNASKED);
    if (!table || !wanted || state.review) return;
    let timer: ReturnType<typeof setTimeout>;
    let following = true;
    async function poll(start: boolean) {
      const found = await request<Reviewing>(`tables/${table}/review`, start ? {} : undefined).catch(
        (thrown): Reviewing => ({ ...UNASKED, status: "failed", problem: problemOf(thrown) }),
      );
      if (!following) return;
      setState(found);
      if (!found.review && !found.problem) timer = setTimeout(() => poll(found.status === "unasked"), POLL_MS);
    }
    setState((now) => (now.problem ? UNASKED : now));
    poll(true);
    return () => {
      following = false;
      clearTimeout(timer);
    };
  }, [table, wanted, attempt]);
  return [state, () => setAttempt(attempt + 1)];
}
