import { useEffect, useState } from "preact/hooks";
import { ProblemText } from "../Notices";
import { useShellWords } from "../words";
import type { Snapshot } from "./snapshot";

const SHOWN_MS = 5000;

/** Says that the connection is down for as long as it is, and a refusal for a moment. Neither takes a tap. */
export function Alerts({ link, error }: Pick<Snapshot, "link" | "error">) {
  const words = useShellWords();
  const [expired, setExpired] = useState<Snapshot["error"]>(null);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(error), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [error]);
  return (
    <div class="shell-alerts" aria-live="assertive">
      {(link === "offline" || link === "blocked") && <p data-link={link}>{words.link[link]}</p>}
      {error && error !== expired && (
        <p data-code={error.code}>
          <ProblemText problem={error} />
        </p>
      )}
    </div>
  );
}
