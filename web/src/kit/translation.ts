// A browser that translates the page puts its own nodes in place of our text, and Preact would go on writing to ours.
// So ours go back in, emptied, and an element gets its own words again as soon as Preact changes it.
import { options } from "preact";

interface Translated {
  ours: Map<Text, string>;
  theirs: Set<ChildNode>;
}

const translated = new WeakMap<Node, Translated>();

function noteTranslation({ target, addedNodes, removedNodes, nextSibling }: MutationRecord): void {
  const known = translated.get(target) ?? { ours: new Map(), theirs: new Set() };
  translated.set(target, known);
  for (const node of addedNodes) {
    // Showing the original again may put our own node back.
    if (node instanceof Text && known.ours.has(node)) node.data = known.ours.get(node) ?? "";
    else if (node instanceof Text || node.nodeName === "FONT") known.theirs.add(node as ChildNode);
  }
  for (const node of removedNodes) {
    if (!(node instanceof Text) || known.theirs.has(node) || node.isConnected) continue;
    if (!known.ours.has(node)) known.ours.set(node, node.data);
    node.data = "";
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

function restore(changes: MutationRecord[]): void {
  const rewritten = new Set(changes.map(({ target }) => target));
  for (const node of rewritten) {
    const element = node instanceof Text ? node.parentNode : node;
    const known = element && translated.get(element);
    if (!known) continue;
    translated.delete(element);
    for (const theirs of known.theirs) theirs.remove();
    for (const [ours, text] of known.ours) if (!rewritten.has(ours)) ours.data = text;
  }
}

/** Call it once the page is first drawn. A change made outside Preact's drawing is the translator's. */
export function surviveTranslation(root: Element): void {
  const noteAll = (changes: MutationRecord[]) => {
    for (const change of changes) if (change.type === "childList") noteTranslation(change);
    observer.takeRecords();
  };
  const observer = new MutationObserver(noteAll);
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  options.debounceRendering = (draw) =>
    queueMicrotask(() => {
      noteAll(observer.takeRecords());
      draw();
      restore(observer.takeRecords());
      observer.takeRecords();
    });
}
