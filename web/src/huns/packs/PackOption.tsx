import type { PackProps } from "../../shell/game";
import { useLoaded } from "../../shell/loading";
import { FormProblem } from "../../shell/Notices";

/** Keeps the choice of a pack out of the code that every game loads. */
export function PackOption(props: PackProps) {
  const { value, problem } = useLoaded("pack", () => import("./TablePack"));
  return value ? <value.TablePack {...props} /> : <FormProblem problem={problem} />;
}
