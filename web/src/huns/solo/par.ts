import { useLoaded } from "../../kit/loading";
import { call } from "../../link/call";
import { pars } from "./progress";

/** Undefined until the home has worked it out, which a device asks once for each day. */
export function usePar(day: string): number | undefined {
  useLoaded(
    day,
    async () => day in pars.value || pars.add({ [day]: (await call("GET huns/par/{day}", { day })).points }),
  );
  return pars.value[day];
}
