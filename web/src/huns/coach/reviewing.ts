import { useEffect, useState } from "preact/hooks";
import type { Line, Review } from "../../generated/huns";
import type { ReviewState } from "../../generated/tables";
import { problemOf } from "../../kit/refusal";
import { call } from "../../link/call";
import { fileOf } from "./analysing";

const POLL_MS = 1000;

export type Reviewing = Omit<ReviewState, "review"> & { review: Review | null };

const UNASKED: Reviewing = { status: "unasked", progress: 0, review: null, problem: null };

/**
 * Follows the review of a table, by its id, or of a record's line. While `wanted`, it asks for one, also if the server has forgotten it by restarting.
 * Returns its state, and the way to try again after a failure.
 */
export function useReview(game: string | Line, wanted: boolean): [Reviewing, () => void] {
  const [state, setState] = useState(UNASKED);
  const [attempt, setAttempt] = useState(0);
  const ask = (start: boolean) =>
    (typeof game === "string"
      ? call(start ? "POST tables/{id}/review" : "GET tables/{id}/review", { id: game })
      : call("POST huns/analysis/review", { start }, { file: fileOf(game) })) as Promise<Reviewing>;
  useEffect(() => {
    if (!wanted || state.review) return;
    let timer: ReturnType<typeof setTimeout>;
    let following = true;
    async function poll(start: boolean) {
      const found = await ask(start).catch(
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
  }, [game, wanted, attempt]);
  return [state, () => setAttempt(attempt + 1)];
}
