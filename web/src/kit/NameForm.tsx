import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { FormProblem } from "./Problem";
import { useSubmit } from "./submit";

interface Props {
  label: string;
  action: string;
  initial?: string;
  /** The name is the reader's own, which the browser may know. */
  isOwn?: boolean;
  onSubmit(name: string): Promise<unknown>;
  children?: ComponentChildren;
}

export function NameForm({ label, action, initial = "", isOwn = false, onSubmit, children }: Props) {
  const [name, setName] = useState(initial);
  const { submit, busy, problem } = useSubmit(() => onSubmit(name));
  return (
    <form class="shell-stack" onSubmit={submit}>
      <label class="field">
        {label}
        <input
          class="input"
          dir="auto"
          autocomplete={isOwn ? "nickname" : "off"}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {children}
      <FormProblem problem={problem} />
      <button type="submit" class="button primary big" aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}
