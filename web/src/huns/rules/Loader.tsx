import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { Waiting } from "../../play/Notices";

/** The rules are long, so a table loads them only for someone who opens them. */
export function RulesLoader() {
  const { value, problem } = useLoaded("rules", () => import("./Rules"));
  if (problem) return <FormProblem problem={problem} />;
  return value ? <value.Rules /> : <Waiting />;
}
