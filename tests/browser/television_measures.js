/** For television.py: each visible text's size as drawn, what is cut off or overlaps, and how full the screen is. */
async () => {
  const [sizes, faults] = [{}, new Set()];
  const SLACK = 2;
  const outward = (element) => (element ? [element, ...outward(element.parentElement)] : []);
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !outward(element).some((one) => getComputedStyle(one).clipPath === "inset(50%)") &&
    // The far side of a card.
    !element.closest(".flip:not(.turned) > .answer-card, .turned > .card-back");
  const holds = (outer, { left, top, right, bottom }) =>
    left >= outer.left - SLACK &&
    top >= outer.top - SLACK &&
    right <= outer.right + SLACK &&
    bottom <= outer.bottom + SLACK;
  const meet = (a, b, by = 0) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > by &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > by;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  function scaleOf(element) {
    const { transform, scale, zoom } = getComputedStyle(element);
    const { c, d } = new DOMMatrix(transform);
    return Math.hypot(c, d) * Number(zoom) * (scale === "none" ? 1 : Number(scale.split(" ")[1] ?? scale));
  }

  /** Whether it cuts its content off, or is a card that the content should not hang out of. */
  function bounds(element) {
    const { overflowY, backgroundColor, display } = getComputedStyle(element);
    const isPainted = backgroundColor !== "rgba(0, 0, 0, 0)" && display !== "inline";
    return display !== "contents" && (overflowY !== "visible" || isPainted);
  }

  function linesOfText() {
    const [walker, lines] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const [holder, text] = [node.parentElement, node.data.trim().slice(0, 40)];
      if (!text || !isSeen(holder)) continue;
      const size = outward(holder).reduce(
        (product, one) => product * scaleOf(one),
        parseFloat(getComputedStyle(holder).fontSize),
      );
      sizes[text] = Math.min(size, sizes[text] ?? size);
      const block = outward(holder).find((one) => !getComputedStyle(one).display.startsWith("inline"));
      const range = document.createRange();
      range.selectNodeContents(node);
      for (const { x, y, width, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const box = new DOMRect(x, y + height / 2 - size * 0.3, width, size * 0.6);
        if (width > 1) lines.push({ block, holder, text, box });
      }
    }
    return lines;
  }

  function look() {
    const lines = linesOfText();
    for (const [index, { block, holder, text, box }] of lines.entries()) {
      // Long narrations and the credits roll by.
      if (holder.closest(".told-text, .roll-window")) continue;
      const frames = outward(holder).filter(bounds);
      if (![screen, ...frames.map((one) => one.getBoundingClientRect())].every((one) => holds(one, box)))
        faults.add(`cut off: ${text}`);
      // News and toasts lie on top for a moment.
      if (holder.closest(".toasts, .ticker")) continue;
      for (const other of lines.slice(0, index)) {
        if (other.block !== block && meet(box, other.box, SLACK))
          faults.add(`${text} overlaps ${other.text}`);
      }
    }
    for (const box of document.querySelectorAll("[data-fit]")) {
      const { offsetHeight: height } = box;
      const isOutside = (item) => isSeen(item) && item.offsetTop + item.offsetHeight > height + SLACK;
      if (box.matches("#regions *") && [...box.children].some(isOutside))
        faults.add(`too much in: ${box.className || box.parentElement.className}`);
    }
    if (document.body.offsetHeight > innerHeight + 1) faults.add("scrolls");
    const pictures = [...document.querySelectorAll("img, svg, canvas, progress, .card")].filter(isSeen);
    const content = [...lines.map(({ box }) => box), ...pictures.map((one) => one.getBoundingClientRect())];
    const [width, height] = [innerWidth / 16, innerHeight / 9];
    const squares = Array.from(
      { length: 16 * 9 },
      (_, at) => new DOMRect((at % 16) * width, Math.floor(at / 16) * height, width, height),
    );
    return squares.filter((square) => content.some((one) => meet(square, one))).length / squares.length;
  }

  await new Promise(requestAnimationFrame);
  const filled = look();
  const script = document.querySelector("script[src*='lobby/television']");
  const { turn } = await import(new URL("fitting.js", script.src));
  for (const box of document.querySelectorAll("[data-pages]")) {
    for (const _ of box.dataset.pages) {
      turn(box, Infinity);
      look();
    }
  }
  return { sizes, faults: [...faults], filled };
};
