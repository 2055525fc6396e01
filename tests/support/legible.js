// What can really be read of each name: the letters that nothing cuts off or covers, with "…" for the others.
(names) =>
  names.map((name) => {
    name.scrollIntoView({ block: "center" });
    const pen = document.createElement("canvas").getContext("2d");
    const texts = document.createTreeWalker(name, NodeFilter.SHOW_TEXT);
    let read = "";
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const holder = text.parentElement;
      const range = new Range();
      range.selectNodeContents(text);
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(holder);
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const { right } = holder.getBoundingClientRect();
      const isCut = range.getBoundingClientRect().right > right + 0.1;
      const edge = right + 0.1 - (isCut ? pen.measureText("…").width : 0);
      for (const { index, segment } of new Intl.Segmenter().segment(text.data)) {
        range.setStart(text, index);
        range.setEnd(text, index + segment.length);
        const box = range.getBoundingClientRect();
        const onTop = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
        read += box.right <= edge && name.contains(onTop) ? segment : "…";
      }
    }
    return read.replace(/…+/g, "…");
  });
