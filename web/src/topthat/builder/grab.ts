import { useRef } from "preact/hooks";
import type { Piece } from "../pieces";
import { facingOf, usePress } from "./press";

/** Where to look around a pointer, in pixels: the coin is thinner than a finger. */
const AROUND = [
  [0, 0],
  [0, 10],
  [0, -10],
  [14, 0],
  [-14, 0],
] as const;

function pieceAt({ clientX, clientY }: PointerEvent, stage: Element): Piece | undefined {
  const found = AROUND.flatMap(([x, y]) => document.elementsFromPoint(clientX + x, clientY + y))
    .map((element) => element.closest<SVGElement>("[data-piece]"))
    .find((element) => stage.contains(element));
  return found?.dataset.piece as Piece | undefined;
}

/**
 * Lets a pointer tap a piece off the stage, or pull it off. `carried` is the piece on its way, and its place from the
 * stage's top left corner, as its player sees it.
 */
export function useGrab(takeOff: (piece: Piece) => void) {
  const held = useRef<{ piece: Piece; x: number; y: number } | null>(null);
  const { handlers, dragged, isHeld } = usePress(
    () => held.current && takeOff(held.current.piece),
    () => true,
  );
  const { onPointerMove, onPointerUp, onPointerCancel, onContextMenu } = handlers;

  function onPointerDown(event: PointerEvent) {
    const stage = event.currentTarget as Element;
    const piece = pieceAt(event, stage);
    if (!piece || isHeld()) return;
    const { left, top, right, bottom } = stage.getBoundingClientRect();
    held.current =
      facingOf(stage) > 0
        ? { piece, x: event.clientX - left, y: event.clientY - top }
        : { piece, x: right - event.clientX, y: bottom - event.clientY };
    handlers.onPointerDown(event);
  }

  const from = held.current;
  return {
    handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onContextMenu },
    carried: from && dragged ? { piece: from.piece, x: from.x + dragged.x, y: from.y + dragged.y } : undefined,
  };
}
