import type { ComponentChildren } from "preact";
import { FormProblem } from "./Problem";
import { useSubmit } from "./submit";

interface Props {
  action(): Promise<unknown>;
  class?: string;
  children: ComponentChildren;
}

/** A button that makes one request at a time, followed by its refusal, if any. */
export function ActionButton({ action, class: extra = "", children }: Props) {
  const { submit, busy, problem } = useSubmit(action);
  return (
    <>
      <button type="button" class={`button ${extra}`} aria-disabled={busy} onClick={submit}>
        {children}
      </button>
      <FormProblem problem={problem} />
    </>
  );
}
