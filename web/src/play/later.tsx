import type { ComponentType } from "preact";
import { Frame } from "../kit/Frame";
import { useLoaded } from "../kit/loading";
import { Failure } from "./Notices";

/** A page whose code is fetched when it is first shown, so that no other page waits for it. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const { value, problem } = useLoaded("page", load);
    Loaded ??= value;
    if (Loaded) return <Loaded {...props} />;
    return problem ? <Failure problem={problem} /> : <Frame />;
  };
}
