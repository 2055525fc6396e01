// The labels that lie on another label, or that leave the box they are drawn in.
() => {
  const SLACK = 2;
  const style = (element) => getComputedStyle(element);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isPainted = (element) =>
    !/, 0\)$/.test(style(element).backgroundColor) || style(element).backgroundImage !== "none";
  const floats = (element) => /fixed|sticky/.test(style(element).position);

  /** What shows of each line of a text, without the space above and below its letters. */
  function linesOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    return [...range.getClientRects()].flatMap(({ left, right, top, bottom, height }) => {
      [top, bottom] = [top + height / 4, bottom - height / 4];
      for (const holder of lineage(node.parentElement)) {
        const box = holder.getBoundingClientRect();
        if (style(holder).overflowX !== "visible") [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
        if (style(holder).overflowY !== "visible") [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
        if (floats(holder)) break;
      }
      return right - left > SLACK && bottom - top > SLACK ? [{ left, right, top, bottom }] : [];
    });
  }

  const labels = [];
  const texts = document.createTreeWalker([...document.querySelectorAll("body, dialog[open]")].at(-1), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    const isShown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!data.trim() || !isShown || element.closest("svg")) continue;
    const name = `“${data.trim().slice(0, 30)}” in .${element.closest("[class]")?.classList[0]}`;
    labels.push({ name, element, layer: lineage(element).find(floats), lines: linesOf(texts.currentNode) });
  }

  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const leaves = (line, box) =>
    Math.max(box.left - line.left, line.right - box.right, box.top - line.top, line.bottom - box.bottom) > SLACK;

  const faults = [];
  for (const [index, { name, element, layer, lines }] of labels.entries()) {
    const holder = lineage(element).find(isPainted) ?? document.body;
    if (lines.some((line) => leaves(line, holder.getBoundingClientRect()))) faults.push(`${name} leaves .${holder.classList[0]}`);
    for (const other of labels.slice(0, index))
      if (other.layer === layer && lines.some((a) => other.lines.some((b) => cross(a, b))))
        faults.push(`${name} lies on ${other.name}`);
  }
  for (const each of document.querySelectorAll("html, main, dialog > div"))
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`${each.localName} is too wide`);
  return faults;
};
