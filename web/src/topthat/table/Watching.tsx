import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import type { Props } from "./props";

/** Players never load the show. */
export function Watching(props: Props) {
  const { value, problem } = useLoaded("show", () => import("../show/Show"));
  return value ? <value.Show {...props} /> : <FormProblem problem={problem} />;
}
