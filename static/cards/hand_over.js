/** On a shared device, hides the answers until the judge confirms that they are holding it. */
import { all, on } from "../lobby/dom.js";
import { remembered } from "../lobby/memory.js";
import { settle, whenShown } from "../lobby/regions.js";

/** @type {import("../lobby/memory.js").Memory<{done: boolean}>} */
const handOver = remembered("hand-over", draw);

function draw() {
  for (const notice of all(".hand-over")) notice.hidden = Boolean(handOver.get().done);
}

on("click", "[data-takes-over]", () => {
  handOver.set({ done: true });
  settle();
  all(".stack-of-answers button")[0]?.focus({ preventScroll: true });
});
whenShown(draw);
