import { useLayoutEffect, useRef } from "preact/hooks";

/** Focuses an element when it appears, for a screen that takes the place of the one that held the focus. */
export function useFirstFocus<Target extends HTMLElement>() {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return ref;
}
