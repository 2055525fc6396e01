/** What tells a deliberate click from the second half of a double one. */
export interface Click {
  timeStamp: number;
  clientX: number;
  clientY: number;
  /** The browser's count of clicks in a row; 0 from a keyboard. */
  detail: number;
  pointerType?: string;
}

const DOUBLE_MS = 350;
const MOUSE_PX = 8;
const FINGER_PX = 28;

/** Browsers count a mouse's clicks, but not every browser counts taps, so time and place are checked too. */
export function isEcho(click: Click, last: Click | null): boolean {
  if (!last || click.detail === 0) return false;
  const near = click.pointerType === "touch" ? FINGER_PX : MOUSE_PX;
  if (Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) > near) return false;
  return click.detail === 2 || click.timeStamp - last.timeStamp < DOUBLE_MS;
}
