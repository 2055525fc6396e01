import { signal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useEffect, useRef } from "preact/hooks";

type Effects = typeof import("./Effects");

const AFTER_BOARD_MS = 1000;

/** Undefined until they come. A game can be played without them. */
export const effects = signal<Effects>();

async function load(): Promise<void> {
  effects.value ??= await import("./Effects").catch(() => undefined);
}

/** Motion, sounds and keys, which are fetched once the board is drawn, or as soon as it moves. */
export function Stage(props: ComponentProps<Effects["Effects"]>) {
  const hasMoved = useRef(props.to).current !== props.to;
  useEffect(() => {
    const timer = setTimeout(load, hasMoved ? 0 : AFTER_BOARD_MS);
    return () => clearTimeout(timer);
  }, [hasMoved]);
  const Loaded = effects.value?.Effects;
  return Loaded ? <Loaded {...props} /> : null;
}
