import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import type { PackProps } from "../../play/game";

/** Keeps the choice of a pack out of the code that every game loads. */
export function PackOption(props: PackProps) {
  const { value, problem } = useLoaded("pack", () => import("./TablePack"));
  return value ? <value.TablePack {...props} /> : <FormProblem problem={problem} />;
}
