import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Problem } from "../generated/operations";
import { lookUp, useLanguage } from "./i18n";
import { useErrorWords } from "./i18n/errors";

/** By code, the sentences that the games and the static site add to ours or put in their place. */
export const MoreErrors = createContext<Record<string, string>>({});

/** A refusal in the reader's language, else in the server's own words. */
export function ProblemText({ problem: { code, message, names } }: { problem: Problem }) {
  const language = useLanguage();
  const named = names?.[language];
  const known = lookUp({ ...useErrorWords(), ...useContext(MoreErrors) }, code);
  if (known && named) return `${known.replace(/\.$/, "")} (${named}).`;
  return known ?? <span lang="en">{message || code}</span>;
}

export function FormProblem({ problem }: { problem: Problem | undefined }) {
  return problem ? (
    <p class="shell-problem" role="alert">
      <ProblemText problem={problem} />
    </p>
  ) : null;
}
