import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { FormProblem } from "./Problem";
import { useSubmit } from "./submit";

interface Props {
  label: string;
  action: string;
  initial?: string;
  /** The name is the reader's own, which the browser may know. */
  isOwn?: boolean;
  placeholder?: string;
  /** Stands before the field. */
  beside?: ComponentChildren;
  onSubmit(name: string): Promise<unknown>;
  children?: ComponentChildren;
}

export function NameForm({
  label,
  action,
  initial = "",
  isOwn = false,
  placeholder,
  beside,
  onSubmit,
  children,
}: Props) {
  const id = useId();
  const [name, setName] = useState(initial);
  const { submit, busy, problem } = useSubmit(() => onSubmit(name));
  return (
    <form class="shell-stack" onSubmit={submit}>
      <div class="field">
        <label for={id}>{label}</label>
        <div class="shell-row">
          {beside}
          <input
            id={id}
            placeholder={placeholder}
            class="input"
            dir="auto"
            autocomplete={isOwn ? "nickname" : "off"}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </div>
      </div>
      {children}
      <FormProblem problem={problem} />
      <button type="submit" class="button primary big" aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}
