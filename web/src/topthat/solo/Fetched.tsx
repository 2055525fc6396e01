import type { ComponentChildren } from "preact";
import type { Puzzles } from "../../generated/topthat";
import { useLoaded } from "../../kit/loading";
import { FailureNotice, Waiting } from "../../play/Notices";
import { useStars } from "../stars";
import { soloApi } from "./api";

interface Props<Value> {
  /** A new one loads again. */
  name: string;
  load(): Promise<Value>;
  children(value: Value): ComponentChildren;
}

export function Fetched<Value>({ name, load, children }: Props<Value>) {
  const { value, problem } = useLoaded(name, load);
  if (!problem) return value ? children(value) : <Waiting />;
  return (
    <div class="shell-notice">
      <FailureNotice problem={problem} />
    </div>
  );
}

export function WithPuzzles({ children }: Pick<Props<Puzzles>, "children">) {
  const stars = useStars();
  return (
    <Fetched name={stars} load={() => soloApi.puzzles(stars)}>
      {children}
    </Fetched>
  );
}
