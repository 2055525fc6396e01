import type { ComponentChildren, ComponentType } from "preact";
import { Frame } from "../kit/Frame";
import { useLoaded } from "../kit/loading";
import { FormProblem } from "../kit/Problem";
import type { Refusal } from "../kit/refusal";
import { Failure } from "./Notices";

type Meanwhile = (problem: Refusal | undefined) => ComponentChildren;

/** A part of a page whose code is fetched when it is first shown, so that nothing else waits for it. */
export function laterPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: Meanwhile = (problem) => problem && <FormProblem problem={problem} />,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const { value, problem } = useLoaded("code", load);
    Loaded ??= value;
    return Loaded ? <Loaded {...props} /> : meanwhile(problem);
  };
}

/** The same for a whole page. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return laterPart(load, (problem) => (problem ? <Failure problem={problem} /> : <Frame />));
}
