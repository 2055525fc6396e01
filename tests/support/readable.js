// The words on the table that are under 11 px, or that a line's end breaks in two.
() => {
  const faults = [];
  const texts = document.createTreeWalker(document.querySelector("[data-part=table]"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const holder = text.parentElement;
    if (!text.data.trim() || !holder.checkVisibility() || holder.closest(".visually-hidden")) continue;
    const size = Number.parseFloat(getComputedStyle(holder).fontSize);
    if (size < 11) faults.push(`“${text.data}” has ${size} px`);
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`“${word}” is broken`);
    }
  }
  return faults;
};
