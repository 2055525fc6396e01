import { useRef, useState } from "preact/hooks";
import { isEchoOf } from "../../kit/guard";

/** How far a pointer may stray, in pixels, before a tap becomes a drag. */
const SLOP = 8;

interface Point {
  x: number;
  y: number;
}

export function isOver({ clientX, clientY }: PointerEvent, element: Element | null | undefined): boolean {
  const box = element?.getBoundingClientRect();
  return !!box && clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom;
}

/** An upside-down ancestor sets `--facing: -1`. */
export const facingOf = (element: Element) => Number(getComputedStyle(element).getPropertyValue("--facing")) || 1;

/**
 * A button that follows its own pointer: browsers send no click while another finger is down.
 * It acts when released over itself, or where `isTarget` says. `dragged` is the way from the pointer's start,
 * as the button sees it. A button that can be dragged undoes its own act, so it takes a double tap for one tap.
 */
export function usePress(act: () => void, isTarget?: (event: PointerEvent) => boolean) {
  const held = useRef<(Point & { id: number; facing: number }) | null>(null);
  const tappedAt = useRef(Number.NEGATIVE_INFINITY);
  const clickIsEcho = useRef(false);
  const [dragged, setDragged] = useState<Point | null>(null);

  const wayOf = (event: PointerEvent): Point | null =>
    held.current?.id === event.pointerId
      ? {
          x: (event.clientX - held.current.x) * held.current.facing,
          y: (event.clientY - held.current.y) * held.current.facing,
        }
      : null;
  const isFar = ({ x, y }: Point) => Math.hypot(x, y) > SLOP;
  const letGo = (event: PointerEvent) => {
    if (!wayOf(event)) return;
    held.current = null;
    setDragged(null);
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (held.current || event.button !== 0) return;
      const button = event.currentTarget as Element;
      held.current = { id: event.pointerId, facing: facingOf(button), x: event.clientX, y: event.clientY };
      clickIsEcho.current = true;
      button.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const way = wayOf(event);
      if (way && isTarget && (dragged || isFar(way))) setDragged(way);
    },
    onPointerUp(event: PointerEvent) {
      const way = wayOf(event);
      letGo(event);
      if (way && isTarget && !isFar(way)) {
        if (isEchoOf(tappedAt.current, event.timeStamp)) return;
        tappedAt.current = event.timeStamp;
      }
      if (way && (!isFar(way) || isOver(event, event.currentTarget as Element) || isTarget?.(event))) act();
    },
    onPointerCancel: letGo,
    // Keys and screen readers click with no pointer.
    onClick(event: MouseEvent) {
      if (event.detail === 0 || !clickIsEcho.current) act();
      clickIsEcho.current = false;
    },
    // Focus stays put, so that Enter still calls after a click.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
  };
  return { handlers, dragged, isHeld: () => held.current !== null };
}
