// Keeps a tap from landing on what its author had no time to see. Keys and screen readers are never held back.

const CONTROLS = "a, button, summary, dialog";
/** A control whose purpose changes is as new as one that appears. */
const PURPOSE = ["aria-label", "href", "data-action", "data-step"];
/** Marks a part of the page that is meant to be tapped quickly, such as a stepper. */
const REPEATS = "[data-repeats]";
const NEAR_PX = { mouse: 8, finger: 32 };

/** The controls that are newer than the latest press. */
let newerThanPress = new WeakSet<Element>();

const token = (name: string) => Number(getComputedStyle(document.documentElement).getPropertyValue(name));

/** Whether a tap at `now` is the second half of a double tap that began at `earlier`. */
export const isEchoOf = (earlier: number, now: number) => now - earlier < token("--echo-ms");

/** New controls let taps through for a moment, which `data-wary` multiplies. */
function holdNewControls(): void {
  new MutationObserver((changes) => {
    const fresh = new Set<Element>();
    for (const { type, target, addedNodes, attributeName, oldValue } of changes) {
      if (type === "attributes" && target instanceof Element && !target.closest(REPEATS)) {
        if (target.getAttribute(attributeName ?? "") !== oldValue) fresh.add(target);
      }
      for (const node of addedNodes) {
        if (node instanceof Element) for (const each of [node, ...node.querySelectorAll(CONTROLS)]) fresh.add(each);
      }
    }
    const controls = [...fresh].filter((each) => each.matches(CONTROLS));
    const ms = controls.length && token("--unready-ms");
    for (const control of controls) {
      newerThanPress.add(control);
      control.animate({ pointerEvents: ["none", "none"] }, ms * Number(control.getAttribute("data-wary") ?? 1));
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: PURPOSE, attributeOldValue: true });
}

/** The second half of a double tap does nothing, nor does a press that began before its control was there. */
function dropStrayTaps(): void {
  let last: { press: PointerEvent; repeats: Element | null } | undefined;
  let isEcho = false;
  addEventListener(
    "pointerdown",
    (press) => {
      const target = press.target instanceof Element ? press.target : null;
      newerThanPress = new WeakSet();
      const repeats = target?.closest(REPEATS) ?? null;
      const near = NEAR_PX[press.pointerType === "mouse" ? "mouse" : "finger"];
      isEcho =
        !!last &&
        !target?.closest("input, select, label") &&
        (!repeats || repeats !== last.repeats) &&
        Math.hypot(press.clientX - last.press.clientX, press.clientY - last.press.clientY) <= near &&
        isEchoOf(last.press.timeStamp, press.timeStamp);
      if (isEcho) press.stopPropagation();
      else last = { press, repeats };
    },
    true,
  );
  addEventListener(
    "click",
    (click) => {
      const control = click.target instanceof Element && click.target.closest(CONTROLS);
      if (click.detail === 0 || !(isEcho || (control && newerThanPress.has(control)))) return;
      click.stopPropagation();
      click.preventDefault();
    },
    true,
  );
  addEventListener("keydown", (key) => key.repeat && key.key === "Enter" && key.preventDefault(), true);
}

export function guardTaps(): void {
  holdNewControls();
  dropStrayTaps();
}
